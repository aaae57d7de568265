uniform float added;

vec4 shade(vec2 position) {
    vec4 color = read(scene, position);
    vec3 lit = min((color.rgb + added * color.a) * light_at(position), color.a);
    return vec4(max(lit, read(glow, position).rgb), color.a);
}
