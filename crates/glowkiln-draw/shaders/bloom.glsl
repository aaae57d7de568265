uniform sampler2D near;
uniform sampler2D far;
// The strength of each level, then the scene's pixels for each of its own.
uniform vec4 levels;

vec4 shade(vec2 position) {
    vec3 light = levels.x * read(near, position / levels.z).rgb + levels.y * read(far, position / levels.w).rgb;
    return read(scene, position) + vec4(light, 0.0);
}
