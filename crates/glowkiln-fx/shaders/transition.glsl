// How much is covered: a slope across and down, a slope away from `center`, and a constant.
uniform vec4 slopes;
uniform vec2 center;
// Pixels for each game unit and for each tile of the mosaic, and the amount of the wash.
uniform vec3 look;
uniform vec4 ink;
uniform bool dithers;

vec4 shade(vec2 position) {
    vec2 cell = floor(position / look.x);
    vec2 middle = floor(resolution / 2.0);
    vec4 color = read(scene, floor((floor((position - middle) / look.y) + 0.5) * look.y + middle) + 0.5);
    float cover = clamp(dot(slopes.xy, cell) + slopes.z * distance(cell, center) + slopes.w, 0.0, 1.0);
    // Clear pixels stay clear, since the UI may be a picture of its own.
    vec4 dimmed = washed(color, look.z, cell) * color.a;
    return mix(look.z > 0.0 ? dimmed : color, ink * color.a, dithers ? float(cover > bayer(cell + 0.5)) : cover);
}
