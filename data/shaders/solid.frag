out vec4 pixel;

void main() {
  pixel = get_shade();
}
