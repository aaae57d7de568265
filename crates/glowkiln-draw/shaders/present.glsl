vec4 shade(vec2 position) {
    return presented(position);
}
