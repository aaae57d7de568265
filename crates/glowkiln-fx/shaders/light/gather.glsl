uniform sampler2D field;
uniform sampler2D radiance;
// With the strength.
uniform vec4 ambient;
uniform float gain;

vec3 in_the_open(ivec2 cell) {
    cell = clamp(cell, ivec2(0), ivec2(resolution) - 1);
    return texelFetch(field, cell, 0).a > 0.0 ? texelFetch(radiance, cell, 0).rgb * ambient.w : vec3(0.0);
}

vec4 shade(vec2 position) {
    ivec2 cell = ivec2(position);
    vec4 shape = texelFetch(field, cell, 0);
    vec3 lit = in_the_open(cell);
    if (shape.a == 0.0) {
        lit = max(in_the_open(cell + ivec2(1, 0)), in_the_open(cell - ivec2(1, 0)));
        lit = max(max(lit, shape.rgb), max(in_the_open(cell + ivec2(0, 1)), in_the_open(cell - ivec2(0, 1))));
    }
    return vec4((ambient.rgb + lit) / gain, 1.0);
}
