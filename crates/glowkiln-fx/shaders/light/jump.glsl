uniform sampler2D source;
uniform int jump;
uniform bool from_shapes;

// The way to the nearest solid pixel is kept in red and green, and blue says that there is one.
vec4 shade(vec2 position) {
    vec2 best = vec2(127.0);
    for (int index = 0; index < 9; index++) {
        vec2 hop = vec2(ivec2(index % 3 - 1, index / 3 - 1) * jump);
        vec2 at = position + hop;
        vec4 found = floor(texelFetch(source, ivec2(clamp(at, vec2(0.0), resolution - 1.0)), 0) * 255.0 + 0.5);
        vec2 way = from_shapes ? hop : hop + found.xy - 128.0;
        bool known = at == clamp(at, vec2(0.0), resolution) && (from_shapes ? found.a >= 56.0 : found.b > 0.0);
        if (known && dot(way, way) < dot(best, best)) best = way;
    }
    return vec4((best + 128.0) / 255.0, best.x < 127.0, 1.0);
}
