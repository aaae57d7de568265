// Patterns, and the choice between them and gradients.
#ifdef PAINTS
vec4 pattern_texel(vec2 cell, vec4 source, uvec4 head) {
    vec2 size = source.zw - source.xy;
    vec2 kept = clamp(cell, vec2(0.0), size - 1.0);
    vec2 wrapped = cell - size * floor((cell + 0.5) / size);
    uvec2 outside = (head.zz >> uvec2(0, 16)) & 3u;
    if ((outside.x == 2u && kept.x != cell.x) || (outside.y == 2u && kept.y != cell.y)) return vec4(0.0);
    vec2 texel = source.xy + mix(kept, wrapped, equal(outside, uvec2(1))) + 0.5;
    return looked_up(tap(texel, float(head.y)), int(head.w));
}

vec4 painted(int offset) {
    uvec4 head = record(offset);
    vec4 first = floats(offset + 1);
    uvec4 rest = record(offset + 2);
    vec2 last = uintBitsToFloat(rest.xy);
    if (head.x == 3u) {
        vec4 source = texel_rect(rest.zw);
        vec2 texel = mat2(first) * v_paint.xy + last;
        texel = v_mode.z > 0.5 && head.w == 0u ? texel - 0.5 : floor(texel);
        vec2 cell = floor(texel);
        vec2 weight = texel - cell;
        return mix(
            mix(pattern_texel(cell, source, head), pattern_texel(cell + vec2(1, 0), source, head), weight.x),
            mix(pattern_texel(cell + vec2(0, 1), source, head), pattern_texel(cell + 1.0, source, head), weight.x),
            weight.y);
    }
#ifdef GRADIENTS
    return gradient_paint(offset, head, first, last);
#else
    return vec4(0.0);
#endif
}
#endif
