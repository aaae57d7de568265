// A strip of squares, one for each step of blue; red runs across each and green down.
uniform sampler2D strip;
uniform float amount;

vec4 shade(vec2 position) {
    vec4 color = read(scene, position);
    float steps = float(textureSize(strip, 0).y);
    vec3 at = clamp(color.rgb / max(color.a, 1e-4), 0.0, 1.0) * (steps - 1.0);
    vec2 within = at.rg + 0.5;
    vec3 before = read(strip, within + vec2(floor(at.b) * steps, 0.0)).rgb;
    vec3 after = read(strip, within + vec2(ceil(at.b) * steps, 0.0)).rgb;
    return vec4(mix(color.rgb, mix(before, after, fract(at.b)) * color.a, amount), color.a);
}
