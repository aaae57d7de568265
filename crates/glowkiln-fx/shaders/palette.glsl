// A palette's table, laid out as glowkiln-paint's `InkTable` describes.
uniform sampler2D inks;

vec3 ink_color(int ink) {
    return texelFetch(inks, ivec2(ink, 0), 0).rgb;
}

int darker_ink(int ink) {
    return int(texelFetch(inks, ivec2(ink, 1), 0).r * 255.0 + 0.5);
}

int lighter_ink(int ink) {
    return int(texelFetch(inks, ivec2(ink, 1), 0).g * 255.0 + 0.5);
}

vec3 ink_lab(int ink) {
    return texelFetch(inks, ivec2(ink, 2), 0).rgb * 255.0;
}

// OKLab, scaled as in the table.
vec3 scaled_lab(vec3 rgb) {
    vec3 linear = mix(rgb / 12.92, pow((rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, rgb));
    vec3 cones = mat3(0.4122215, 0.2119035, 0.0883025, 0.5363325, 0.6806995, 0.2817188, 0.0514460, 0.1073970, 0.6299787) * linear;
    mat3 to_lab = mat3(0.2104543, 1.9779985, 0.0259040, 0.7936178, -2.4285922, 0.7827718, -0.0040720, 0.4505937, -0.8086758);
    return to_lab * pow(max(cones, 1e-12), vec3(1.0 / 3.0)) * 255.0 + vec3(0.0, 128.0, 128.0);
}

bool is_ink(vec3 rgb, int ink) {
    return all(lessThan(abs(rgb - ink_color(ink)), vec3(0.5 / 255.0)));
}

int nearest_ink_to(vec3 rgb, vec3 lab) {
    int nearest = 0;
    float least = 1e9;
    for (int ink = 0; ink < textureSize(inks, 0).x; ink++) {
        vec3 gap = ink_lab(ink) - lab;
        float error = dot(gap, gap);
        // The table is rounded, so a colour that is an ink may lie nearer to that ink's neighbour.
        if (error < 1.5 && is_ink(rgb, ink)) return ink;
        if (error < least) {
            least = error;
            nearest = ink;
        }
    }
    return nearest;
}

int nearest_ink(vec3 rgb) {
    rgb = clamp(rgb, 0.0, 1.0);
    return nearest_ink_to(rgb, scaled_lab(rgb));
}

// One of the two inks that mix to `rgb`, chosen by a `bayer` threshold. An ink stays itself.
int dithered_ink(vec3 rgb, float threshold) {
    rgb = clamp(rgb, 0.0, 1.0);
    vec3 lab = scaled_lab(rgb);
    int first = nearest_ink_to(rgb, lab);
    if (is_ink(rgb, first)) return first;
    vec3 from = ink_lab(first);
    vec3 gap = lab - from;
    float least = dot(gap, gap);
    int chosen = first;
    for (int ink = 0; ink < textureSize(inks, 0).x; ink++) {
        vec3 span = ink_lab(ink) - from;
        float share = clamp(dot(gap, span) / max(dot(span, span), 1.0), 0.0, 1.0);
        vec3 miss = span * share - gap;
        float error = dot(miss, miss) + 0.24 * share * (1.0 - share) * dot(span, span);
        if (error < least) {
            least = error;
            chosen = share > threshold ? ink : first;
        }
    }
    return chosen;
}
