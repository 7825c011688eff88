#include "checker/cli/tree.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    GPtrArray *paths;
    const char *root;
    TreeFilter filter;
    const Place *place; // for errors; null if the walk only looks for a first file
} Walk;

// The folders that a walk is inside of, which a symbolic link may lead back to.
typedef struct Ancestor {
    struct stat status;
    const struct Ancestor *parent;
} Ancestor;

TreeFilter tree_of_ir(const Driver *driver) {
    return (TreeFilter){true, .driver = driver};
}

static bool takes(TreeFilter filter, const char *name, bool is_folder) {
    if (filter.takes_only_tests)
        return is_folder ? strcmp(name, "Inputs") != 0
                         : g_str_has_suffix(name, filter.driver->suffixes[0]);
    for (unsigned i = 0; driver_at(i); i++)
        if ((!filter.driver || filter.driver == driver_at(i)) &&
            driver_has_suffix(driver_at(i), name))
            return true;
    return is_folder || !filter.takes_only_ir;
}

bool tree_is_folder(const char *path) {
    return strcmp(path, "-") != 0 && g_file_test(path, G_FILE_TEST_IS_DIR);
}

static bool is_among(const Ancestor *ancestor, const struct stat *status) {
    for (; ancestor; ancestor = ancestor->parent)
        if (ancestor->status.st_dev == status->st_dev && ancestor->status.st_ino == status->st_ino)
            return true;
    return false;
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static GPtrArray *sorted_names(const char *folder, const Place *place) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing && place)
        place_add_note(*place, EVENT_ERROR, "%s", error->message);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (*name != '.')
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

static void visit(const Walk *walk, const char *relative, const Ancestor *parent) {
    g_autofree char *path = g_build_filename(walk->root, relative, NULL);
    g_autofree char *name = g_path_get_basename(relative);
    Ancestor self = {.parent = parent};
    // A dangling link is taken, so that reading it gives an error. A pipe would never end.
    bool exists = stat(path, &self.status) == 0;
    bool is_folder = exists && S_ISDIR(self.status.st_mode);
    if (parent && !takes(walk->filter, name, is_folder))
        return;
    if (!exists || S_ISREG(self.status.st_mode))
        g_ptr_array_add(walk->paths, g_strdup(relative));
    if (!is_folder || is_among(parent, &self.status))
        return;
    g_autoptr(GPtrArray) names = sorted_names(path, walk->place);
    for (guint i = 0; i < names->len && (walk->place || walk->paths->len == 0); i++) {
        g_autofree char *child = g_build_filename(relative, names->pdata[i], NULL);
        visit(walk, child, &self);
    }
}

void tree_list(GPtrArray *paths, const char *folder, TreeFilter filter, Place place) {
    visit(&(Walk){paths, folder, filter, &place}, "", NULL);
}

bool tree_has_any(const char *folder, TreeFilter filter) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    visit(&(Walk){paths, folder, filter, NULL}, "", NULL);
    return paths->len > 0;
}

GPtrArray *tree_expand(char **operands, TreeFilter filter, Place place) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (char **operand = operands; *operand; operand++) {
        if (!tree_is_folder(*operand)) {
            g_ptr_array_add(paths, g_strdup(*operand));
            continue;
        }
        g_autoptr(GPtrArray) below = g_ptr_array_new_with_free_func(g_free);
        tree_list(below, *operand, filter, place);
        if (below->len == 0)
            place_add_note(place, EVENT_ERROR, "there is no file of IR in %s", *operand);
        for (guint i = 0; i < below->len; i++)
            g_ptr_array_add(paths, g_build_filename(*operand, below->pdata[i], NULL));
    }
    return paths;
}
