uniform sampler2D nearest;
uniform sampler2D shapes;

vec4 shade(vec2 position) {
    vec4 found = floor(texelFetch(nearest, ivec2(position), 0) * 255.0 + 0.5);
    float quarters = found.b > 0.0 ? floor(length(found.xy - 128.0) * 4.0 + 0.01) : 255.0;
    return vec4(texelFetch(shapes, ivec2(position), 0).rgb, min(quarters / 255.0, 1.0));
}
