uniform sampler2D light_map;
uniform vec4 light_axes;
// The map's origin, and its gain; below 0 where there is no map.
uniform vec3 light_origin;

vec2 pixel_position() {
    return gl_FragCoord.xy * vec2(1.0, window_to_pixels.z) + window_to_pixels.xy;
}

vec4 read(sampler2D picture, vec2 position) {
    return textureLod(picture, position / vec2(textureSize(picture, 0)), 0.0);
}

// The threshold of a 4x4 ordered dither, between 0 and 1.
float bayer(vec2 position) {
    ivec2 at = ivec2(floor(position)) & 3;
    int diagonal = at.x ^ at.y;
    return (float((diagonal & 1) << 3 | (at.y & 1) << 2 | (diagonal & 2) | at.y >> 1) + 0.5) / 16.0;
}

vec3 light_at(vec2 position) {
    vec3 light = textureLod(light_map, mat2(light_axes) * position + light_origin.xy, 0.0).rgb;
    return light_origin.z < 0.0 ? vec3(1.0) : light * light_origin.z;
}
