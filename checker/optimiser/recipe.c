#include "checker/optimiser/recipe.h"

#include "checker/optimiser/foreign.h"

Recipe *recipe_new(const Optimiser *optimiser, const Input *input) {
    Recipe *recipe = g_rc_box_new(Recipe);
    *recipe =
        (Recipe){*optimiser, *optimiser->options,
                 .input = {g_strdup(input->path), input->bytes ? g_bytes_ref(input->bytes) : NULL},
                 .is_vetted = true};
    recipe->optimiser.options = &recipe->options;
    recipe->options.passes = g_strdup(recipe->options.passes);
    recipe->options.flags = g_strdupv(recipe->options.flags);
    return recipe;
}

void recipe_set_call(Recipe *recipe, const char *passes, char *const *flags) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)flags);
    if (recipe->options.flags)
        g_strv_builder_addv(builder, (const char **)recipe->options.flags);
    g_strfreev(recipe->options.flags);
    g_free(recipe->options.passes);
    recipe->options.flags = g_strv_builder_end(builder);
    recipe->options.passes = g_strdup(passes);
    recipe->is_vetted = false;
}

void recipe_set_feeder(Recipe *recipe, Recipe *feeder) {
    recipe->feeder = recipe_ref(feeder);
    recipe->options.feed = optimise_command(&feeder->optimiser, &feeder->input,
                                            feeder->options.passes, NULL, PRODUCT_TEXTS);
}

Recipe *recipe_for_part(const Recipe *recipe, const Part *part) {
    Recipe *copy = recipe_new(&recipe->optimiser,
                              &(Input){recipe->input.path, recipe->feeder ? NULL : part->text});
    copy->is_vetted = recipe->is_vetted;
    copy->options.feed = recipe->feeder ? NULL : g_strdup(part->feed);
    g_autoptr(Recipe) feeder = recipe->feeder ? recipe_for_part(recipe->feeder, part) : NULL;
    if (feeder)
        recipe_set_feeder(copy, feeder);
    return copy;
}

const Recipe *recipe_root(const Recipe *recipe) {
    return recipe->feeder ? recipe_root(recipe->feeder) : recipe;
}

Recipe *recipe_ref(Recipe *recipe) {
    return g_rc_box_acquire(recipe);
}

static void clear_recipe(void *data) {
    Recipe *recipe = data;
    g_free(recipe->options.passes);
    g_strfreev(recipe->options.flags);
    g_free(recipe->options.feed);
    g_free((char *)recipe->input.path);
    input_clear(&recipe->input);
    g_clear_pointer(&recipe->feeder, recipe_unref);
}

void recipe_unref(Recipe *recipe) {
    g_rc_box_release_full(recipe, clear_recipe);
}

// Null if a feeder fails.
static GBytes *input_of(const Recipe *recipe) {
    const Recipe *feeder = recipe->feeder;
    if (!feeder)
        return g_bytes_ref(recipe->input.bytes);
    g_autoptr(GBytes) bytes = input_of(feeder);
    if (!bytes)
        return NULL;
    g_auto(Product) product = optimise_with(&feeder->optimiser, &(Input){feeder->input.path, bytes},
                                            feeder->options.passes, NULL);
    return product.kind == PRODUCT_TEXTS ? g_bytes_ref(product.target) : NULL;
}

Product recipe_make(const Recipe *recipe) {
    g_autoptr(GBytes) bytes = input_of(recipe);
    if (!bytes)
        return (Product){PRODUCT_ERROR,
                         .message = g_strdup_printf("%s: this fails to make the input: %s",
                                                    recipe->input.path, recipe->options.feed)};
    Input input = {recipe->input.path, bytes};
    if (recipe->options.command)
        return foreign_optimise(&recipe->optimiser, &input);
    Product product = optimise(&recipe->optimiser, &input);
    g_autofree char *refusal =
        product.target || recipe->is_vetted ? NULL : optimiser_refusal(&recipe->optimiser);
    if (!refusal)
        return product;
    product_clear(&product);
    return (Product){PRODUCT_ERROR, .message = g_strdup_printf("%s: %s", input.path, refusal)};
}
