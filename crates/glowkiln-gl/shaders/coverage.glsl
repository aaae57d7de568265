// How much of a pixel is covered when its centre is `inside` pixels inside an edge.
float covered(float inside) {
    return v_mode.z > 0.5 ? clamp(inside + 0.5, 0.0, 1.0) : step(0.0, inside);
}

#ifdef BOXES
float box(vec2 half_size, vec2 radii) {
    vec2 inside = half_size - abs(v_uv);
    vec2 most = v_mode.z > 0.5 ? max(2.0 * half_size, 0.0) : vec2(1.0);
    float square = min(covered(inside.x), most.x) * min(covered(inside.y), most.y);
    if (radii.x < 0.01) return square;
    vec2 past = 1.0 - inside / radii;
    float reach = length(past);
    return min(past.x, past.y) > 0.0 ? min(square, covered((1.0 - reach) * reach / length(past / radii))) : square;
}
#endif
