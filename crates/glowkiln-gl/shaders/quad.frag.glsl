uniform sampler2DArray atlas;
uniform sampler2D layer;
layout(location = 0) out vec4 out_color;
#ifdef STYLES
layout(location = 1) out vec4 out_glow;
#endif

vec4 tap(vec2 texel, float page) {
#ifdef LAYERS
    if (page > 62.5) return read(layer, texel);
#endif
    return textureLod(atlas, vec3(texel / vec2(textureSize(atlas, 0).xy), page), 0.0);
}

// Never reads outside the source rectangle, so sheets need no gutters.
vec4 image_tap(vec2 texel) {
    return tap(clamp(texel, floor(v_bounds.xy + 0.0625) + 0.5, ceil(v_bounds.zw - 0.0625) - 0.5), v_mode.y);
}

vec4 image_at(vec2 texel) {
    return image_tap(v_mode.z > 0.5 ? texel : floor(texel - TIE_BREAK) + 0.5);
}

#ifdef SHRINKING
// The mean of the texels under a pixel. Each tap weighs four; past 16 a side, it skips some.
vec4 image_mean(vec2 footprint) {
    vec2 stride = max(footprint / 16.0, 1.0);
    vec2 from = (v_uv - footprint / 2.0) / stride;
    vec2 to = from + footprint / stride;
    ivec2 taps = min(ivec2(ceil((to - floor(from)) / 2.0)), 9);
    vec4 sum = vec4(0.0);
    for (int y = 0; y < taps.y; y++) {
        for (int x = 0; x < taps.x; x++) {
            vec2 join = floor(from) + vec2(2 * x + 1, 2 * y + 1);
            vec2 after = clamp(to - join, 0.0, 1.0);
            vec2 weight = min(to, join + 1.0) - max(from, join - 1.0);
            sum += weight.x * weight.y * image_tap((join - 0.5 + after / max(weight, 1e-6)) * stride);
        }
    }
    return sum / ((to.x - from.x) * (to.y - from.y));
}
#endif

// How much of a pixel is covered when its centre is `inside` pixels inside an edge.
float covered(float inside) {
    return v_mode.z > 0.5 ? clamp(inside + 0.5, 0.0, 1.0) : step(0.0, inside);
}

#ifdef BOXES
float box(vec2 half_size, float radius) {
    vec2 inside = half_size - abs(v_uv);
    vec2 most = v_mode.z > 0.5 ? max(2.0 * half_size, 0.0) : vec2(1.0);
    float square = min(covered(inside.x), most.x) * min(covered(inside.y), most.y);
    vec2 past = radius - inside;
    return radius > 0.01 && min(past.x, past.y) > 0.0 ? min(square, covered(radius - length(past))) : square;
}
#endif

#if defined(SHAPES) || defined(CLIPS)
float within_edges(vec2 list, vec2 position) {
    float coverage = 1.0;
    int first = int(list.x + 0.5);
    for (int index = int(list.y + 0.5) - 1; index >= 0; index--) {
        vec4 edge = floats(first + index);
        float inside = dot(edge.xy, position) + edge.z;
        bool owned = inside > 0.0 || (inside == 0.0 && edge.w > 0.0);
        coverage = min(coverage, edge.w == 0.0 ? clamp(inside + 0.5, 0.0, 1.0) : float(owned));
    }
    return coverage;
}
#endif

#ifdef SHAPES
// `steps` is how far v_uv moves for a pixel across and down.
float disc(mat2 steps) {
    float reach = max(length(v_uv), 1e-6);
    float outward = length((v_uv + vec2(1e-6, 0.0)) / reach * steps);
    float ring = covered((1.0 - reach) / outward) - (v_bounds.x > 0.0 ? covered((v_bounds.x - reach) / outward) : 0.0);
    if (v_bounds.y > 3.1415) return ring;
    vec2 first = vec2(sin(v_bounds.y), cos(v_bounds.y));
    vec2 second = vec2(first.x, -first.y);
    vec3 inside = vec3(dot(v_uv, first), dot(v_uv, second), v_uv.x)
        / vec3(length(first * steps), length(second * steps), length(vec2(1.0, 0.0) * steps));
    return ring * covered(first.y > 0.0 ? min(min(inside.x, inside.y), inside.z) : max(inside.x, inside.y));
}
#endif

#ifdef PAINTS
// An offset and a colour; a texel holds two.
uvec2 stop(int first, int index) {
    uvec4 pair = record(first + (index >> 1));
    return (index & 1) == 0 ? pair.xy : pair.zw;
}

vec4 gradient(int first, int count, float offset) {
    // The number of stops at or before `offset`.
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) >> 1;
        if (uintBitsToFloat(stop(first, middle).x) <= offset) low = middle + 1; else high = middle;
    }
    uvec2 before = stop(first, max(low - 1, 0));
    uvec2 after = stop(first, min(low, count - 1));
    vec2 offsets = uintBitsToFloat(uvec2(before.x, after.x));
    float along = offsets.y > offsets.x ? (offset - offsets.x) / (offsets.y - offsets.x) : 0.0;
    vec4 color = mix(bytes(before.y), bytes(after.y), along);
    return vec4(color.rgb * color.a, color.a);
}

vec4 pattern_texel(vec2 cell, vec4 source, uvec4 head) {
    vec2 size = source.zw - source.xy;
    vec2 kept = clamp(cell, vec2(0.0), size - 1.0);
    vec2 wrapped = cell - size * floor((cell + 0.5) / size);
    bool clear = (head.z == 2u && kept.x != cell.x) || (head.w == 2u && kept.y != cell.y);
    return clear ? vec4(0.0) : tap(source.xy + mix(kept, wrapped, equal(head.zw, uvec2(1))) + 0.5, float(head.y));
}

vec4 painted(int offset) {
    uvec4 head = record(offset);
    vec4 first = floats(offset + 1);
    uvec4 rest = record(offset + 2);
    vec2 last = uintBitsToFloat(rest.xy);
    if (head.x == 3u) {
        vec4 source = texel_rect(rest.zw);
        vec2 texel = mat2(first) * v_paint.xy + last;
        texel = v_mode.z > 0.5 ? texel - 0.5 : floor(texel);
        vec2 cell = floor(texel);
        vec2 weight = texel - cell;
        return mix(
            mix(pattern_texel(cell, source, head), pattern_texel(cell + vec2(1, 0), source, head), weight.x),
            mix(pattern_texel(cell + vec2(0, 1), source, head), pattern_texel(cell + 1.0, source, head), weight.x),
            weight.y);
    }
    vec2 point = v_paint.xy - first.xy;
    vec2 path = vec2(first.w, last.x) - first.xy;
    float growth = last.y - first.z;
    float along = dot(point, path) / max(dot(path, path), 1e-20);
    if (head.x == 2u) along = fract((atan(point.y, point.x) - first.z) / 6.28318531);
    if (head.x == 1u) {
        // The largest `along` whose circle passes through the point and has a radius of 0 or more.
        float a = dot(path, path) - growth * growth;
        float b = dot(point, path) + first.z * growth;
        float c = dot(point, point) - first.z * first.z;
        float discriminant = b * b - a * c;
        float q = b + (b < 0.0 ? -1.0 : 1.0) * sqrt(max(discriminant, 0.0));
        float near = q == 0.0 ? 0.0 : c / q;
        float far = a == 0.0 ? near : q / a;
        along = first.z + max(near, far) * growth >= 0.0 ? max(near, far) : min(near, far);
        if (discriminant < 0.0 || first.z + along * growth < -1e-4) return vec4(0.0);
    }
    return gradient(offset + 3, int(head.y), along);
}
#endif

#ifdef CUSTOM
vec4 sprite_at(vec2 uv) {
    return image_at(mix(v_bounds.xy, v_bounds.zw, uv));
}

vec2 sprite_size() {
    return v_bounds.zw - v_bounds.xy;
}

vec4 shade(vec4 color, vec2 uv, vec2 position);
#endif

void main() {
    vec2 position = pixel_position();
    // Taken before any branch, where they would be undefined.
    mat2 steps = mat2(dFdx(v_uv), dFdy(v_uv));
    vec4 color = vec4(1.0);
    float coverage = 1.0;
#if defined(BOXES) || defined(SHAPES)
    if (v_mode.x > 0.5) {
#ifdef BOXES
        if (v_mode.x < 1.5) {
            float inner_radius = v_mode.y - min(v_bounds.x - v_bounds.z, v_bounds.y - v_bounds.w);
            coverage = box(v_bounds.xy, v_mode.y);
            if (min(v_bounds.z, v_bounds.w) > 0.0) coverage -= box(v_bounds.zw, inner_radius);
        }
#endif
#ifdef SHAPES
        if (v_mode.x > 2.5) coverage = within_edges(v_bounds.xy, position);
        else if (v_mode.x > 1.5) coverage = disc(steps);
#endif
#ifdef PAINTS
        if (v_paint.z > 0.5) color = painted(int(v_paint.z + 0.5));
#endif
    } else
#endif
    {
#ifdef SHRINKING
        vec2 footprint = sqrt(steps[0] * steps[0] + steps[1] * steps[1]);
        if (v_mode.z > 0.5 && max(footprint.x, footprint.y) > 1.03) color = image_mean(max(footprint, 1.0));
        else
#endif
        color = image_at(v_uv);
    }
    color *= v_color;
#ifdef CUSTOM
    color = shade(color, v_mode.x > 0.5 ? vec2(0.5) : (v_uv - v_bounds.xy) / sprite_size(), position);
#endif
#ifdef CLIPS
    vec2 overlap = clamp(min(position + 0.5, v_clip.zw) - max(position - 0.5, v_clip.xy), 0.0, 1.0);
    coverage *= overlap.x * overlap.y * within_edges(v_clip_edges, position);
#endif
#ifdef STYLES
    color.rgb = mix(color.rgb, v_flash.rgb * color.a, v_flash.a);
    if (v_light.z > 0.5) color.rgb = min(color.rgb * light_at(position), color.a);
#endif
    color *= max(coverage, 0.0);
    color.a *= v_mode.w;
#ifdef STYLES
    out_glow = vec4(color.rgb * v_light.x, color.a);
    color *= 1.0 - v_light.y;
#endif
    out_color = color;
}
