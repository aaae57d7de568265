// Two noises, in red and green, that each repeat by a power of two.
uniform sampler2D noise;
uniform vec4 drift;
// The depth of noise at which it starts, its sharpness, its strength and its slant.
uniform vec4 shape;
// One over the margins at the sides, the top and the bottom.
uniform vec3 thinning;

vec4 texel(vec2 at) {
    return texelFetch(noise, ivec2(at) & (textureSize(noise, 0) - 1), 0);
}

vec4 shade(vec2 position) {
    vec4 color = read(scene, position);
    vec2 cell = cell_at(position);
    if (!in_area(cell)) return color;
    vec2 at = cell - vec2(floor((cell.y - area.y) * shape.w), 0.0);
    float depth = (texel(at - drift.xy).r + texel(at - drift.zw).g) / 2.0;
    vec2 before = (cell - area.xy + 1.0) * thinning.xy;
    vec2 after = (area.zw - cell) * thinning.xz;
    float inside = min(min(min(before.x, before.y), min(after.x, after.y)), 1.0);
    float amount = clamp((depth - shape.x - 0.1 * (1.0 - inside)) * shape.y, 0.0, 1.0);
    return washed(color, amount * inside * shape.z, cell);
}
