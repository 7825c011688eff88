// Draws a control-flow graph in rows, so that only the edges that close a loop point up.
#include "checker/report/html_parts.h"

enum {
    // Of a larger function, only the path and the blocks next to it are drawn.
    MOST_BLOCKS_DRAWN_WHOLE = 30,
    MOST_BLOCKS_DRAWN = 300,
    MOST_LETTERS = 9,
    NODE_WIDTH = 68,
    NODE_HEIGHT = 22,
    COLUMN_PITCH = 78,
    ROW_PITCH = 48,
    PADDING = 10,
    MARGIN = 38, // for the edges that pass by other rows
    ARROW = 6,
};

typedef struct Node Node;
struct Node {
    const json_t *block;
    GPtrArray *successors;
    bool drawn, seen;
    unsigned rank, row; // rank in reverse post-order
    int x, y;           // of the middle of its top
};

static bool is_visited(const Node *node) {
    return html_number(node->block, "visits") > 0;
}

static void link_nodes(Node *nodes, const json_t *blocks) {
    size_t count = json_array_size(blocks);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++) {
        nodes[i] = (Node){json_array_get(blocks, i), .successors = g_ptr_array_new()};
        nodes[i].drawn = count <= MOST_BLOCKS_DRAWN_WHOLE || is_visited(&nodes[i]);
        g_hash_table_insert(by_name, (char *)html_field(nodes[i].block, "name"), &nodes[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *names = json_object_get(nodes[i].block, "successors");
        for (size_t j = 0; j < json_array_size(names); j++) {
            const char *name = json_string_value(json_array_get(names, j));
            Node *successor = name ? g_hash_table_lookup(by_name, name) : NULL;
            if (!successor || g_ptr_array_find(nodes[i].successors, successor, NULL))
                continue;
            g_ptr_array_add(nodes[i].successors, successor);
            successor->drawn |= is_visited(&nodes[i]);
        }
    }
}

// The depth is within MOST_BLOCKS_DRAWN.
static void add_in_reverse_post_order(Node *node, GPtrArray *order) {
    if (node->seen || !node->drawn)
        return;
    node->seen = true;
    for (guint i = node->successors->len; i-- > 0;)
        add_in_reverse_post_order(node->successors->pdata[i], order);
    g_ptr_array_insert(order, 0, node);
}

// Gives the width of the drawing.
static int place_nodes(const GPtrArray *order) {
    g_autofree int *sizes = g_new0(int, order->len), *placed = g_new0(int, order->len);
    int widest = 0;
    for (guint i = 0; i < order->len; i++)
        ((Node *)order->pdata[i])->rank = i;
    for (guint i = 0; i < order->len; i++) {
        const Node *node = order->pdata[i];
        sizes[node->row]++;
        widest = MAX(widest, sizes[node->row]);
        for (guint j = 0; j < node->successors->len; j++) {
            Node *successor = node->successors->pdata[j];
            if (successor->seen && successor->rank > i)
                successor->row = MAX(successor->row, node->row + 1);
        }
    }
    for (guint i = 0; i < order->len; i++) {
        Node *node = order->pdata[i];
        node->x =
            MARGIN + (widest - sizes[node->row] + 2 * placed[node->row]++ + 1) * COLUMN_PITCH / 2;
        node->y = PADDING + (int)node->row * ROW_PITCH;
    }
    return 2 * MARGIN + widest * COLUMN_PITCH;
}

static bool is_taken(const Node *from, const Node *to) {
    const json_t *taken = json_object_get(from->block, "taken");
    for (size_t i = 0; i < json_array_size(taken); i++)
        if (json_equal(json_array_get(taken, i), json_object_get(to->block, "name")))
            return true;
    return false;
}

static void append_step_down(GString *out, const Node *from, const Node *to) {
    int top = from->y + NODE_HEIGHT, bottom = to->y - ARROW, middle = (top + bottom) / 2;
    int x = to->x + CLAMP((from->x - to->x) / 3, -NODE_WIDTH / 3, NODE_WIDTH / 3);
    g_string_append_printf(out, "<path d=\"M%d %dC%d %d %d %d %d %d\"/>", from->x, top, from->x,
                           middle, x, middle, x, bottom);
    g_string_append_printf(out, "<polygon points=\"%d,%d %d,%d %d,%d\"/>", x - ARROW / 2 - 1,
                           bottom, x + ARROW / 2 + 1, bottom, x, to->y);
}

// It goes round the nearer side. From the middle, that is the left downwards and the right upwards.
static void append_detour(GString *out, const Node *from, const Node *to, int width) {
    int offset = from->x + to->x - width;
    int side = offset < 0 || (offset == 0 && to->row > from->row) ? -1 : 1;
    int span = ABS((int)to->row - (int)from->row);
    int inset = MAX(MARGIN - 12 - 9 * span, -4), outer = side < 0 ? inset : width - inset;
    int start_y = from->y + NODE_HEIGHT * 3 / 4, end_y = to->y + NODE_HEIGHT / 4;
    int tip = to->x + side * NODE_WIDTH / 2, base = tip + side * ARROW;
    g_string_append_printf(out, "<path d=\"M%d %dC%d %d %d %d %d %d\"/>",
                           from->x + side * NODE_WIDTH / 2, start_y, outer, start_y, outer, end_y,
                           base, end_y);
    g_string_append_printf(out, "<polygon points=\"%d,%d %d,%d %d,%d\"/>", base,
                           end_y - ARROW / 2 - 1, base, end_y + ARROW / 2 + 1, tip, end_y);
}

static void append_edges(GString *out, const Node *from, int width) {
    for (guint i = 0; i < from->successors->len; i++) {
        const Node *to = from->successors->pdata[i];
        if (!to->seen)
            continue;
        html_printf(out, "<g class=\"edge%s\">", is_taken(from, to) ? " taken" : "");
        if (to->row == from->row + 1)
            append_step_down(out, from, to);
        else
            append_detour(out, from, to, width);
        g_string_append(out, "</g>\n");
    }
}

static void append_node(GString *out, const Node *node) {
    const char *name = html_field(node->block, "name");
    bool fits = g_utf8_strlen(name, -1) <= MOST_LETTERS;
    g_autofree char *label = fits ? g_strdup(name) : g_utf8_substring(name, 0, MOST_LETTERS - 1);
    html_printf(out,
                "<g class=\"%s\"><title>%s, visits: %lld</title>"
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\"/>"
                "<text x=\"%d\" y=\"%d\">%s%s</text></g>\n",
                is_visited(node) ? "visited" : "", name, html_number(node->block, "visits"),
                node->x - NODE_WIDTH / 2, node->y, NODE_WIDTH, NODE_HEIGHT, node->x,
                node->y + NODE_HEIGHT * 2 / 3 + 1, label, fits ? "" : "…");
}

static void draw(GString *out, Node *entry) {
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    add_in_reverse_post_order(entry, order);
    int width = place_nodes(order), height = 0;
    for (guint i = 0; i < order->len; i++)
        height = MAX(height, ((Node *)order->pdata[i])->y + NODE_HEIGHT + PADDING);
    html_printf(out, "<svg width=\"%d\" height=\"%d\" role=\"img\" aria-label=\"Control flow\">\n",
                width, height);
    for (guint i = 0; i < order->len; i++)
        append_edges(out, order->pdata[i], width);
    for (guint i = 0; i < order->len; i++)
        append_node(out, order->pdata[i]);
    g_string_append(out, "</svg>\n");
}

void html_append_graph(GString *out, const json_t *blocks) {
    size_t count = json_array_size(blocks), drawn = 0;
    g_autofree Node *nodes = g_new0(Node, count);
    link_nodes(nodes, blocks);
    for (size_t i = 0; i < count; i++)
        drawn += nodes[i].drawn;
    if (drawn > 1 && drawn <= MOST_BLOCKS_DRAWN)
        draw(out, &nodes[0]);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_unref(nodes[i].successors);
}
