vec4 shade(vec2 position) {
    return read(scene, sharpened(position - present_slide));
}
