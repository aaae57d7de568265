// Heat haze dies away toward the top and the sides.
uniform bool rises;

vec4 shade(vec2 position) {
    vec2 cell = cell_at(position);
    if (!in_area(cell)) return read(scene, position);
    float share = rises ? 0.4 + 0.6 * (cell.y - area.y) / (area.w - area.y) : 1.0;
    float shift = row_shift(cell.y, share);
    float room = min(cell.x - area.x, area.z - 1.0 - cell.x);
    if (rises && room < 6.0 * bayer(vec2(0.5, cell.y + 0.5))) shift = 0.0;
    return read_moved(scene, position, vec2(clamp(cell.x + shift, area.x, area.z - 1.0) - cell.x, 0.0));
}
