uniform sampler2D upper;
uniform sampler2D unbounced;
uniform int level;
// Where rays start and end, and 1 in the top cascade.
uniform vec3 rays;
// With the bounce.
uniform vec4 sky;

vec3 squared(vec4 root) {
    return root.rgb * root.rgb;
}

vec2 center(ivec2 probe, int of_level) {
    return min((vec2(probe) + 0.5) * float(1 << of_level), vec2(textureSize(field, 0)) - 0.5);
}

vec2 direction(int index, int of_level) {
    float angle = 6.28318531 * (float(index) + 0.5) / float(1 << (2 * of_level));
    return vec2(cos(angle), sin(angle));
}

vec3 trace(vec2 from, vec2 to, vec3 beyond) {
    Ray ray = march(from, to, 0.0);
    if (ray.end != HIT) return ray.end == ARRIVED ? beyond : ray.end == LEFT ? squared(sky) : vec3(0.0);
    vec3 light = squared(texelFetch(field, ray.cell, 0));
    if (sky.w > 0.0 && ray.cell != ray.before) {
        vec3 color = squared(textureLod(scene, (vec2(ray.cell) + 0.5) / vec2(textureSize(field, 0)), 0.0));
        light += 2.0 * sky.w * color * squared(texelFetch(unbounced, ray.before, 0));
    }
    return light;
}

vec4 shade(vec2 position) {
    ivec2 probes = ivec2(resolution) >> level;
    ivec2 block = ivec2(position / vec2(probes));
    ivec2 probe = ivec2(position) - block * probes;
    int bundle = (block.y << level) + block.x;
    vec2 from = center(probe, level) + direction(bundle, level) * rays.x;
    vec3 sum = vec3(0.0);
    bool is_top = rays.z > 0.0;
    for (int ray = 4 * bundle; ray < 4 * bundle + 4; ray++) {
        vec2 reach = direction(ray, level + 1) * rays.y;
        ivec2 corner = ivec2(ray & ((2 << level) - 1), ray >> (level + 1)) * (probes >> 1);
        for (int index = 0; index < (is_top ? 1 : 4); index++) {
            ivec2 side = ivec2(index & 1, index >> 1);
            ivec2 above = max(min((probe >> 1) + side * ((probe & 1) * 2 - 1), (probes >> 1) - 1), 0);
            vec2 weights = 0.75 - 0.5 * vec2(side);
            vec3 beyond = squared(is_top ? sky : texelFetch(upper, corner + above, 0));
            vec2 to = (is_top ? center(probe, level) : center(above, level + 1)) + reach;
            sum += (is_top ? 1.0 : weights.x * weights.y) * trace(from, to, beyond);
        }
    }
    return vec4(sqrt(sum / 4.0), 1.0);
}
