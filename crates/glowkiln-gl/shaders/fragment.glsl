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

vec3 light_at(vec2 position) {
    vec3 light = textureLod(light_map, mat2(light_axes) * position + light_origin.xy, 0.0).rgb;
    return light_origin.z < 0.0 ? vec3(1.0) : light * light_origin.z;
}
