// The curvature, the scanlines, the mask and the vignette.
uniform vec4 amounts;
uniform float aberration;
// The screen's pixels for each game unit.
uniform float line_height;

vec4 shade(vec2 position) {
    vec2 place = position / resolution * 2.0 - 1.0;
    place += place * place.yx * place.yx * amounts.x;
    vec2 at = (place + 1.0) * resolution / 2.0;
    vec2 split = place * aberration * line_height;
    vec2 smear = vec2(0.3 * line_height, 0.0);
    vec3 color = vec3(presented(at - split).r, presented(at).g, presented(at + split).b);
    color = 0.6 * color + 0.2 * (presented(at - smear).rgb + presented(at + smear).rgb);

    // Lines of under three pixels would beat against the screen's own, so they fade out.
    float room = clamp(line_height - 2.0, 0.0, 1.0);
    // A bright beam is a wide one.
    float gap = amounts.y * room * (1.0 - 0.5 * max(color.r, max(color.g, color.b)));
    color *= 1.0 - gap * (0.3 + 0.7 * cos(6.2831853 * at.y / line_height));
    int stripe = int(position.x / max(floor(line_height / 3.0), 1.0)) % 3;
    color *= 1.0 + amounts.z * room * (1.5 * vec3(equal(ivec3(stripe), ivec3(0, 1, 2))) - 0.4);

    color *= 1.0 - amounts.w * smoothstep(0.4, 2.2, dot(place, place));
    float radius = amounts.x * resolution.y;
    float outside = length(max((abs(place) - 1.0) * resolution / 2.0 + radius, 0.0)) - radius;
    return vec4(color * clamp(1.0 - outside, 0.0, 1.0), 1.0);
}
