uniform sampler2D nearness;
uniform sampler2D penumbras;
uniform float lit_depth;

uint bits_at(sampler2D rows, ivec2 at) {
    uvec4 bytes = uvec4(texelFetch(rows, at, 0) * 255.0 + 0.5);
    return bytes.x | bytes.y << 8 | bytes.z << 16 | bytes.w << 24;
}

float unshadowed(vec2 lamp, vec2 offset, int row, float softness) {
    bool across = abs(offset.x) >= abs(offset.y);
    vec2 faced = across ? offset : vec2(offset.y, -offset.x);
    float depth = max(abs(faced.x), 1e-6);
    float way_round = (across ? 1.0 : 3.0) + (faced.x > 0.0 ? faced.y / depth : 4.0 - faced.y / depth);
    ivec2 at = ivec2(int(way_round * 128.0) & 1023, row);
    float wall = uintBitsToFloat(bits_at(nearness, at));
    float left = smoothstep(0.0, 1.0, 1.0 - (depth - 1.0 / wall) / lit_depth);
    if (softness > 0.0) {
        uint bits = bits_at(penumbras, at);
        float width = uintBitsToFloat(bits << 16);
        float past = uintBitsToFloat(bits & 0xffff0000u) - max(wall, 1.0 / depth);
        if (past > 0.0) left *= smoothstep(0.0, 1.0, width / (width + past));
    }
    return left;
}
