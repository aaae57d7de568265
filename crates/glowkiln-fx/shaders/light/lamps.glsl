// Four for each lamp, as `Beam` lays them out.
uniform vec4 lamps[192];
uniform int count;
// With the light that white stands for.
uniform vec4 ambient;
uniform vec4 axes;
uniform vec2 origin;
uniform int relief;
uniform sampler2D normal_map;
uniform sampler2D earlier;

vec4 shade(vec2 position) {
    vec2 world = mat2(axes) * position + origin;
    vec2 lean = (read(normal_map, position).xy * 255.0 - 128.0) / 127.0;
    vec3 normal = vec3(mat2(axes) * lean / length(axes.xy), sqrt(max(1.0 - dot(lean, lean), 0.0)));
    vec3 light = ambient.rgb;
    for (int index = 0; index < count; index += 4) {
        vec4 place = lamps[index];
        vec2 offset = world - place.xy;
        float squared = dot(offset, offset);
        if (squared * place.z * place.z < 1.0) {
            vec4 color = lamps[index + 1];
            vec4 cone = lamps[index + 2];
            vec3 falloff = lamps[index + 3].xyz;
            float reach = sqrt(squared);
            float x = reach * place.z;
            float share = 1.0 + x * (falloff.x + x * (falloff.y + x * x * falloff.z));
            share *= smoothstep(0.0, 1.0, dot(cone.xy, offset) / max(reach, 1e-3) + cone.z);
            if (relief > 0) {
                float facing = dot(normal, vec3(-offset, place.w));
                share *= clamp(facing * inversesqrt(float(relief - 1) * squared + place.w * place.w), 0.0, 2.5);
            }
            if (color.w >= 0.0 && share > 0.0) share *= unshadowed(place.xy, offset, int(color.w), cone.w);
            light += color.rgb * share;
        }
    }
    return vec4(read(earlier, position).rgb + light / ambient.w, 1.0);
}
