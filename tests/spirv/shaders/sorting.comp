#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Job { int length; int keys[16]; int found; int grid[4][4]; };
struct Stack { int items[8]; int top; };

void push(inout Stack s, int x) { if (s.top < 8) s.items[s.top++] = x; }

int pop(inout Stack s) { return s.top > 0 ? s.items[--s.top] : -1; }

int search(int wanted) {
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++) {
      if (grid[y][x] < 0) break;
      if (grid[y][x] == wanted) return y * 4 + x;
    }
  return -1;
}

void main() {
  for (int i = 1; i < length; i++) {
    int key = keys[i], j = i - 1;
    while (j >= 0 && keys[j] > key) {
      keys[j + 1] = keys[j];
      j--;
    }
    keys[j + 1] = key;
  }
  Stack s;
  s.top = 0;
  push(s, search(keys[0]));
  int sum = 0, fuel = length;
  do {
    int node = pop(s);
    if (node < 0) continue;
    sum += node;
    if (node > 1) {
      push(s, node / 2);
      push(s, node - 1);
    }
  } while (s.top > 0 && --fuel > 0);
  found = sum;
}
