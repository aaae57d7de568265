uniform sampler2D scene;
uniform sampler2D glow;
uniform sampler2D ui;
// True while a late effect runs again, on UI that was kept apart from a sliding scene.
uniform bool on_ui;
uniform vec2 world_origin;
uniform float present_scale;
uniform vec2 present_slide;
layout(location = 0) out vec4 out_color;

// Sharp bilinear: a screen pixel is blended only if an edge between two of the game's runs through it.
vec2 sharpened(vec2 position) {
    vec2 at = position / present_scale;
    vec2 edge = floor(at + 0.5);
    return edge + clamp((at - edge) * present_scale, -0.5, 0.5);
}

vec4 presented(vec2 position) {
    vec4 above = read(ui, sharpened(position));
    return above + read(scene, sharpened(position - present_slide)) * (1.0 - above.a);
}

vec4 shade(vec2 position);

void main() {
    out_color = shade(pixel_position());
}
