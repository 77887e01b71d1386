// The plane z = 0, found along each pixel's ray. Every pattern fades out before it gets finer than
// the pixels, so none shimmers.
uniform sampler2D noise;
uniform vec3 eye;
uniform vec2 eye_in_grid; // less whole repeats of the grid, and so exact anywhere
uniform mat3 to_detail, to_mottle;
uniform vec2 detail_weights;
uniform vec3 lush, dry, hills;
uniform float line_width; // in metres

in vec3 on_cone;

out vec4 pixel;

const vec3 CHALK = vec3(0.79, 0.87, 0.93);
const vec2 FIELD_SIZE = vec2(260.0, 170.0);
const mat2 FIELD_TURN = mat2(0.94, -0.34, 0.34, 0.94);

// From the nearest whole number.
vec2 gap(vec2 place) {
  return abs(fract(place + 0.5) - 0.5);
}

// How much of a pixel is covered by lines at whole numbers. `blur` is the pixel's size.
float lines(vec2 place, vec2 blur, float width) {
  vec2 drawn = max(vec2(width), 1.4 * blur);
  vec2 cover = clamp((0.5 * drawn - gap(place)) / blur + 0.5, 0.0, 1.0) * (width / drawn);
  cover *= clamp(1.5 - 5.0 * blur, 0.0, 1.0);
  return max(cover.x, cover.y);
}

// Bands of -1 and 1 in turn, a pair to each whole number.
vec2 stripes(vec2 place, vec2 blur) {
  return clamp((gap(place - 0.25) - 0.25) / (blur + 0.01), -1.0, 1.0) *
         clamp(1.15 - 7.0 * blur, 0.0, 1.0);
}

// From -0.5 to 0.5, and 0 for the cell at the origin.
vec2 scatter(vec2 cell) {
  float seed = dot(cell, vec2(0.7549, 0.5698));
  return fract(seed * vec2(7.31, 3.17) + seed * seed * vec2(11.3, 23.9) + 0.5) - 0.5;
}

// Rows of fields between hedges. Returns how much drier and lighter the ground is here.
vec2 fields(vec2 place, vec2 blur) {
  vec2 plot = FIELD_TURN * place / FIELD_SIZE;
  vec2 size = vec2(blur.x + blur.y) * 0.7 / FIELD_SIZE;
  plot += 0.9 * (gap(plot.yx * vec2(0.23, 0.17)));
  vec2 row = scatter(vec2(0.0, floor(plot.y + 0.5)));
  plot.x = plot.x * (1.0 + row.x) + row.y;

  vec2 border = (0.5 - gap(plot)) / size;
  float inside = clamp(min(border.x, border.y), 0.0, 1.0) * clamp(1.2 - 2.5 * size.y, 0.0, 1.0);
  vec2 crop = scatter(floor(plot + 0.5)) * inside;
  float hedge = lines(plot + 0.5, size, 0.02);
  return vec2(1.1, 0.26) * crop - vec2(0.5, 0.36) * hedge;
}

void main() {
  vec2 around = on_cone.xy * (eye.z / max(on_cone.z, 1e-5));
  vec2 blur = fwidth(around) + 1e-6;
  vec2 place = around + eye_in_grid;

  vec4 details = texture(noise, (to_detail * vec3(around, 1.0)).xy);
  float detail = dot(details.rg - 0.5, detail_weights);
  float mottle = texture(noise, (to_mottle * vec3(around, 1.0)).xy).g - 0.5;
  vec2 field = fields(around + eye.xy, blur);
  float mown = dot(stripes(place / 4.0, blur / 4.0), vec2(0.012, 0.036));

  vec3 color = mix(lush, dry, 0.25 + 0.6 * mottle + 0.35 * detail + field.x);
  color *= 1.0 + 0.42 * detail + mown + field.y;
  float grid = max(0.26 * lines(place, blur, line_width),
                   0.42 * lines(0.1 * place, 0.1 * blur, 0.25 * line_width));
  color = mix(color, CHALK, grid) * (tint + flash_on(vec3(around, -eye.z)));

  // At the horizon the ground has the colour of the hills' feet, so no edge needs smoothing there.
  float range = length(vec3(around, eye.z));
  float hazy = max(range / (range + visibility), 1.0 / (1.0 + 45.0 * on_cone.z) - 0.03);
  pixel = vec4(mix(color, mix(hills, haze, 0.5), hazy), 1.0);
}
