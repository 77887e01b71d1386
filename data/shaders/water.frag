// A level sea whose waves are only in its normals. It paints the bed under it too, and is clear
// only at the very shore.
uniform sampler2D noise;
uniform mat3 to_ripples, to_waves, to_wake;
uniform float sea;
uniform float surf; // the phase of the waves on the shore, in turns
uniform float wake_strength;
uniform vec3 rings; // how many to a metre, their phase in turns, and their strength

in vec3 bed;
centroid in vec4 inner_air;
centroid in float unity;

out vec4 pixel;

const vec3 BEACH = vec3(0.86, 0.8, 0.65);
const vec3 SHOAL = vec3(0.62, 0.76, 0.62);
const vec3 TURQUOISE = vec3(0.1, 0.68, 0.68);
const vec3 DEEP = vec3(0.03, 0.26, 0.46);

// Two arms that spread from the bow, and churned water between them.
float wake(vec2 place) {
  float side = abs(place.y);
  float arms = 1.0 - abs(side - 0.13 - 0.2 * place.x) / (0.07 + 0.035 * abs(place.x));
  float churn = 1.25 - side / (0.16 + 0.025 * abs(place.x));
  float fading = ramp(1.0 - 0.11 * place.x);
  return max(0.85 * ramp(arms) * fading, ramp(churn)) * fading * ramp(8.0 * place.x);
}

// The slope of the rings around the vehicle.
vec2 stir(vec2 place) {
  vec2 outward = (place - vehicle.xy) * rings.x;
  float turns = length(outward);
  float wave = abs(4.0 * fract(turns - rings.y) - 2.0) - 1.0;
  return outward / (turns + 1.0) * wave * 0.22 * rings.z * ramp(1.0 - 0.08 * turns);
}

void main() {
  vec3 place = vec3(bed.xy, sea);
  vec3 around = vec3(bed.xy, 1.0);
  float depth = max(sea - bed.z, 0.0);
  vec3 ripples = texture(noise, (to_ripples * around).xy, SHARPER).gba - 0.5;
  vec3 waves = texture(noise, (to_waves * around).xy, SHARPER).gba - 0.5;

  // From low down, the sides of waves that face the eye hide the others.
  vec3 ray = normalize(place);
  vec2 slope = 0.36 * ripples.yz + 0.15 * waves.yz + 0.2 * vec2(waves.x, ripples.x);
  vec2 stirred = stir(bed.xy);
  slope += stirred;
  vec3 normal = normalize(vec3(slope - 0.06 * ray.xy, 1.0));
  float grazing = 1.0 - ramp(-dot(ray, normal));
  vec3 mirrored = reflect(ray, normal);
  mirrored.z = abs(mirrored.z);

  vec3 body = mix(SHOAL, TURQUOISE, ramp(1.3 * depth / (depth + 0.7)));
  body = mix(body, DEEP, ramp(1.5 * depth / (depth + 5.0) - 0.25));
  vec3 lit = tint + flash_on(place);
  vec3 color = body * lit * (1.0 + 0.8 * dot(slope, ray.xy));
  color = mix(color, clear_sky(mirrored), 0.06 + 0.72 * grazing * grazing * grazing);

  float glitter = 1.0 / (1.0 + 260.0 * (1.0 - dot(mirrored, light)));
  vec3 shine = sunlight + 1.1 * darkness * sunlight.b * vec3(1.0, 0.95, 0.8);
  shine *= glitter * (0.3 + 1.3 * glitter) * ramp(30.0 * light.z + 0.5);
  color += (1.05 - color) * shine / (0.8 + shine) * 1.25;

  float swell = fract(1.4 * depth + surf + 0.9 * waves.y);
  float breakers = ramp(12.0 * swell) * (1.0 - swell) * (1.0 - swell) * ramp(1.2 - 1.1 * depth);
  float froth = max(max(breakers, 1.0 - 5.0 * depth), wake_strength * wake((to_wake * around).xy));
  froth = max(froth, 1.5 * dot(stirred, normalize(bed.xy - vehicle.xy + 1e-6)));
  float foam = ramp(2.2 * froth - 0.5 + ramp(4.0 * froth) * (2.4 * ripples.x + waves.x));
  color = mix(color, 0.1 + 0.88 * lit, 0.9 * foam);

  // A distant shore is narrower than a pixel, and would be jagged.
  color = mix(BEACH * tint, color, ramp(depth / (1.3 * fwidth(bed.z) + 1e-4)));

  vec4 air = inner_air / unity;
  pixel = vec4(mix(color, air.rgb, air.a), 1.0) * ramp(depth * (2.5 + 22.0 * foam));
}
