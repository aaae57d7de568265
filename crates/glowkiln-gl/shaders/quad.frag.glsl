layout(location = 0) out vec4 out_color;
#ifdef STYLES
layout(location = 1) out vec4 out_glow;
#endif
#ifdef MAPS
layout(location = 2) out vec4 out_normal;
#endif

#ifdef CUSTOM
vec4 sprite_at(vec2 uv) {
    return image_at(mix(v_source.xy, v_source.zw, uv));
}

vec2 sprite_size() {
    return v_source.zw - v_source.xy;
}

vec4 shade(vec4 color, vec2 uv, vec2 position);
#endif

void main() {
    vec2 position = pixel_position();
    // Taken before any branch, where they would be undefined.
    mat2 steps = mat2(dFdx(v_uv), dFdy(v_uv));
    vec4 color = v_color;
    float coverage = 1.0;
#ifdef SHAPES
    if (v_mode.x > 0.5) {
#ifdef BOXES
        if (v_mode.x < 1.5) {
            vec2 rim = v_bounds.xy - v_bounds.zw;
            coverage = box(v_bounds.xy, v_mode.y * rim);
            if (min(v_bounds.z, v_bounds.w) > 0.0) coverage -= box(v_bounds.zw, (v_mode.y - 1.0) * rim);
        }
#endif
#ifdef DISCS
        if (abs(v_mode.x - 2.0) < 0.5) coverage = disc(steps);
#endif
#ifdef POLYGONS
        if (abs(v_mode.x - 3.0) < 0.5) coverage = within_sides(v_bounds.xy, position);
#endif
#ifdef TRIANGLES
        if (v_mode.x > 3.5) coverage = within_edges(v_bounds.xy, position);
#endif
#ifdef PAINTS
        if (v_paint.z > 0.5) color *= painted(int(v_paint.z + 0.5));
#endif
    } else
#endif
#ifdef LOOKS
    if (v_outline.a > 0.0 || v_look.y > 0.5) color = image_with_looks();
    else
#endif
    {
#ifdef SHRINKING
        vec2 footprint = sqrt(steps[0] * steps[0] + steps[1] * steps[1]);
        if (v_mode.z > 0.5 && max(footprint.x, footprint.y) > 1.03) color *= image_mean(max(footprint, 1.0));
        else
#endif
        color *= image_at(v_uv);
    }
#ifdef CUSTOM
    color = shade(color, v_mode.x > 0.5 ? vec2(0.5) : (v_uv - v_source.xy) / sprite_size(), position);
#endif
#ifdef CLIPS
    vec2 overlap = clamp(min(position + 0.5, v_clip.zw) - max(position - 0.5, v_clip.xy), 0.0, 1.0);
    coverage *= overlap.x * overlap.y * within_edges(v_clip_edges, position);
#endif
#ifdef STYLES
    color.rgb = mix(color.rgb, v_flash.rgb * color.a, v_flash.a);
    if (v_light.z > 0.5) color.rgb = min(color.rgb * light_at(position), color.a);
#endif
#ifdef LOOKS
    coverage *= step(v_look.x, bayer(position - v_look.zw));
#endif
    color *= max(coverage, 0.0);
    color.a *= v_mode.w;
#ifdef STYLES
    float glow = v_light.x;
#ifdef MAPS
    vec3 maps = v_maps.w > 0.5 ? tap(tap_for(v_uv) + v_maps.xy, v_maps.z).rgb : vec3(128.0, 128.0, 0.0) / 255.0;
    glow = max(glow, maps.b);
    vec2 normal = mat2(v_axes) * (maps.rg - 128.0 / 255.0) + 128.0 / 255.0;
    out_normal = vec4(normal, 0.0, 1.0) * color.a * (1.0 - v_light.y) * window_to_pixels.w;
#endif
    out_glow = vec4(color.rgb * glow, color.a);
    color *= 1.0 - v_light.y;
#endif
    out_color = color;
}
