// Red moves the pixel that is read right, and green down. A half is no movement.
uniform sampler2D map;
uniform vec4 drift;
uniform float strength;

vec2 push(vec2 at) {
    return texelFetch(map, ivec2(mod(at + 0.5, vec2(textureSize(map, 0)))), 0).rg * 255.0 - 128.0;
}

vec4 shade(vec2 position) {
    vec2 cell = cell_at(position);
    if (!in_area(cell)) return read(scene, position);
    vec2 shift = floor(floor(push(cell - drift.xy) + push(cell - drift.zw) + 0.5) * strength / 254.0 + 0.5);
    return read_moved(scene, position, clamp(cell + shift, area.xy, area.zw - 1.0) - cell);
}
