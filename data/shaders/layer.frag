// Averages a layer's samples into pixels.
uniform sampler2D samples;
uniform vec2 spread;
uniform float brightness, opacity;

in vec2 place;

out vec4 pixel;

void main() {
  vec2 mirrored = vec2(spread.x, -spread.y);
  vec4 sum = texture(samples, place + spread) + texture(samples, place - spread) +
             texture(samples, place + mirrored) + texture(samples, place - mirrored);
  pixel = 0.25 * opacity * vec4(brightness * sum.rgb, sum.a);
}
