uniform vec4 field_axes;
uniform vec2 field_origin;
uniform float lit_depth;

bool is_solid(vec2 at) {
    return in_field(ivec2(floor(at))) && texelFetch(field, ivec2(at), 0).a == 0.0;
}

float unshadowed(vec2 lamp, vec2 offset, int row, float softness) {
    float scale = length(field_axes.xy);
    lamp = mat2(field_axes) * lamp + field_origin;
    vec2 point = lamp + mat2(field_axes) * offset;
    float apart = distance(point, lamp);
    vec2 way = (lamp - point) / max(apart, 1e-6);
    float depth = 0.0;
    while (depth < min(lit_depth * scale, 64.0) && is_solid(point + way * depth)) depth += 1.0;
    float left = smoothstep(0.0, 1.0, 1.0 - (depth - 1.0) / (lit_depth * scale));
    Ray ray = march(point + way * depth, lamp, depth > 0.0 ? 0.0 : softness * scale / max(apart, 1.0));
    return ray.end <= LEFT ? left * smoothstep(0.0, 1.0, ray.clear) : 0.0;
}
