// A shadow map needs only depth.
void main() {}
