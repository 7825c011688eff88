#include "tests/mlir/generator.h"

#include "tests/prover/trial.h"

enum {
    STATEMENTS = 12,
    NESTED_STATEMENTS = 3,
    DEEPEST = 2
};

// A type is a letter. In each statement, I stands for one integer type and F for one float type.
static const char *const TYPES[128] = {['b'] = "i1",
                                       ['c'] = "i8",
                                       ['s'] = "i16",
                                       ['w'] = "i32",
                                       ['l'] = "i64",
                                       ['n'] = "index",
                                       ['f'] = "f32",
                                       ['d'] = "f64",
                                       ['v'] = "vector<4xi16>",
                                       ['m'] = "vector<2x4xi16>"};

// $T is a value of type T, &T a new one, 'T a new one for the lines that follow, and ~T the type.
// @x is a name of the statement's own, # a small number, `a|b` a choice, and ; some statements.
// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const FORMS[] = {
    "&I = arith.constant `0|1|-1|127|-128|#` : ~I",
    "&I = arith.`addi|subi|muli|andi|ori|xori|maxsi|minsi|maxui|minui` $I, $I : ~I",
    "&I = arith.`addi|subi|muli` $I, $I `|||overflow<nsw>|overflow<nuw>` : ~I",
    "@a = arith.constant `1|3|65` : ~I\n@b = arith.ori $I, @a : ~I\n"
    "&I = arith.`divsi|divui|remsi|remui|ceildivsi|ceildivui|floordivsi` $I, @b : ~I",
    "@a = arith.constant 7 : ~I\n@b = arith.andi $I, @a : ~I\n&I = arith.`shli|shrsi|shrui` $I, @b : ~I",
    "&I, &b = arith.addui_extended $I, $I : ~I, i1",
    "&I, &I = arith.`mulsi|mului`_extended $I, $I : ~I",
    "&b = arith.cmpi `eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge`, $I, $I : ~I",
    "&I = arith.select $b, $I, $I : ~I",
    "&w = arith.`extsi|extui` `$b : i1|$c : i8|$s : i16` to i32",
    "&c = arith.trunci `$s : i16|$w : i32|$l : i64` to i8",
    "&n = `arith.index_cast|arith.index_castui|index.casts|index.castu` `$c : i8|$s : i16` to index",
    "&I = `arith.index_cast|arith.index_castui|index.casts|index.castu` $n : index to ~I",
    "&I = math.`absi|ctlz|cttz|ctpop` $I : ~I",
    "&n = index.`add|sub|and|or|xor|maxs|mins|maxu|minu` $n, $n",
    "@a = index.constant `3|-5|16`\n&n = index.`mul|divs|rems|ceildivs|floordivs|remu` $n, @a",
    "&b = index.cmp `eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge`($n, $n)",
    "&F = arith.constant `0.1|-0.0|2.5|-1.5|1.0e+30|1.0e-40` : ~F",
    "&F = arith.`addf|subf|mulf|divf|remf|maximumf|minimumf` $F, $F : ~F",
    "&F = `arith.negf|math.absf|math.sqrt|math.ceil|math.floor|math.round|math.roundeven|math.trunc|math.rsqrt` $F : ~F",
    "&F = math.fma $F, $F, $F : ~F",
    "&b = arith.cmpf `oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno`, $F, $F : ~F",
    "&b = math.`isnan|isfinite` $F : ~F",
    "&F = arith.`sitofp|uitofp` $I : ~I to ~F",
    "@a = arith.uitofp $s : i16 to ~F\n@b = math.sqrt @a : ~F\n&w = arith.`fptosi|fptoui` @b : ~F to i32",
    "`&d = arith.extf $f : f32 to f64|&f = arith.truncf $d : f64 to f32|&f = arith.bitcast $w : i32 to f32`",
    "&n = affine.apply affine_map<(d0, d1) -> ((d0 * # - d1) `floordiv|ceildiv|mod` `1|3|4|10` + #)>($n, $n)",
    "&n = affine.`min|max` affine_map<(d0, d1) -> (d0 - #, d1 * 2, #)>($n, $n)",
    "&n, &n, &n = affine.delinearize_index $n into (`3|4`, `2|5`) : index, index, index",
    "&n = affine.linearize_index [$n, $n, $n] by (`3|4`, `2|5`) : index",
    "&v = arith.`addi|subi|muli|xori|maxsi` $v, $v : ~v",
    "&m = vector.broadcast `$s : i16|$v : ~v` to ~m",
    "&v = vector.from_elements $s, $s, $s, $s : ~v",
    "&v = vector.shuffle $v, $v [#, #, #, #] : ~v, ~v",
    "&m = vector.shuffle $m, $m [`0|1|2|3`, `0|1|2|3`] : ~m, ~m",
    "&v = vector.extract $m[`0|1`] : ~v from ~m",
    "@a = index.and $n, %three\n&s = vector.extract $m[`0|1`, `0|3|@a`] : i16 from ~m",
    "@a = index.and $n, %three\n&m = vector.insert $s, $m[`0|1`, `1|2|@a`] : i16 into ~m",
    "&m = vector.insert $v, $m[`0|1`] : ~v into ~m",
    "@a = vector.transpose $m, [1, 0] : ~m to vector<4x2xi16>\n&m = vector.shape_cast @a : vector<4x2xi16> to ~m",
    "@a = vector.extract_strided_slice $m {offsets = [0, `0|1|2`], sizes = [2, 2], strides = [1, 1]} : ~m to vector<2x2xi16>\n"
    "&m = vector.insert_strided_slice @a, $m {offsets = [0, `0|1|2`], strides = [1, 1]} : vector<2x2xi16> into ~m",
    "@a = vector.interleave $v, $v : ~v -> vector<8xi16>\n&m = vector.shape_cast @a : vector<8xi16> to ~m",
    "@a = vector.shape_cast $m : ~m to vector<8xi16>\n&v, &v = vector.deinterleave @a : vector<8xi16> -> ~v",
    "@a = vector.bitcast $v : ~v to vector<2xi32>\n&w, &w = vector.to_elements @a : vector<2xi32>",
    "&s = vector.reduction <`add|mul|and|or|xor|minsi|maxsi|minui|maxui`>, $v`|, $s` : ~v into i16",
    "@a = vector.from_elements $F, $F, $F : vector<3x~F>\n&F = vector.reduction <`add|mul`>, @a, $F : vector<3x~F> into ~F",
    "&v = vector.multi_reduction <`add|xor|maxsi`>, $m, $v [0] : ~m to ~v",
    "@a = index.rems $n, %six\n@b = vector.create_mask @a : vector<4xi1>\n&v = arith.select @b, $v, $v : vector<4xi1>, ~v",
    "@a = index.and $n, %three\nmemref.store $w, %grid[@a, `%one|%three`] : memref<4x4xi32>",
    "@a = index.and $n, %three\n&w = memref.load %grid[`%zero|%one`, @a] : memref<4x4xi32>",
    "@a = index.and $n, %one\n@b = memref.subview %grid[@a, 1] [2, 2] [2, 1] : memref<4x4xi32> to memref<2x2xi32, strided<[8, 1], offset: ?>>\n"
    "memref.store $w, @b[`%zero|%one`, @a] : memref<2x2xi32, strided<[8, 1], offset: ?>>",
    "@a = memref.collapse_shape %grid [[0, 1]] : memref<4x4xi32> into memref<16xi32>\n"
    "@b = memref.expand_shape @a [[0, 1]] output_shape [2, 8] : memref<16xi32> into memref<2x8xi32>\n"
    "&w = memref.load @b[`%zero|%one`, `%three|%six`] : memref<2x8xi32>",
    "@a = memref.reinterpret_cast %grid to offset: [`%one|%three`], sizes: [2], strides: [`%three|%six`] : memref<4x4xi32> to memref<2xi32, strided<[?], offset: ?>>\n"
    "&w = memref.load @a[`%zero|%one`] : memref<2xi32, strided<[?], offset: ?>>",
    "@a = memref.transpose %grid (i, j) -> (j, i) : memref<4x4xi32> to memref<4x4xi32, strided<[1, 4]>>\n"
    "&w = memref.load @a[%one, %three] : memref<4x4xi32, strided<[1, 4]>>",
    "@a = memref.alloc() : memref<4x4xi32>\nmemref.copy %grid, @a : memref<4x4xi32> to memref<4x4xi32>\n"
    "&w = memref.load @a[%three, `%one|%zero`] : memref<4x4xi32>\nmemref.dealloc @a : memref<4x4xi32>",
    "&I = scf.if $b -> ~I {\n;scf.yield $I : ~I\n} else {\n;scf.yield $I : ~I\n}",
    "@a = index.rems $n, %six\n&I = scf.for 'n = `%zero|%one|%three` to @a step `%one|%three` iter_args('I = $I) -> ~I {\n;scf.yield $I : ~I\n}",
    "&I = affine.for @i = `0|1|-2` to `0|3|4` step `1|2` iter_args('I = $I) -> ~I {\n'n = affine.apply affine_map<(d0) -> (d0 * 3)>(@i)\n;"
    "@a = affine.if affine_set<(d0) : (d0 - 1 `>=|==` 0)>(@i) -> ~I {\naffine.yield $I : ~I\n} else {\naffine.yield $I : ~I\n}\naffine.yield @a : ~I\n}",
    "@a = index.and $n, %three\n&n, &I = scf.while (@i = @a, 'I = $I) : (index, ~I) -> (index, ~I) {\n"
    "@c = index.cmp ne(@i, %zero)\nscf.condition(@c) @i, $I : index, ~I\n} do {\n^bb0(@j: index, 'I: ~I):\n;"
    "@k = index.sub @j, %one\nscf.yield @k, $I : index, ~I\n}",
    "@a = index.and $n, %three\n&I = scf.index_switch @a -> ~I case 1 {\n;scf.yield $I : ~I\n} case 2 {\nscf.yield $I : ~I\n} default {\n;scf.yield $I : ~I\n}",
    "&I = scf.execute_region -> ~I {\n;cf.switch $c : i8, [default: ^other, 0: ^done($I : ~I), 1: ^done($I : ~I)]\n^other:\n"
    "cf.cond_br $b, ^done($I : ~I), ^done($I : ~I)\n^done(@r: ~I):\nscf.yield @r : ~I\n}"};

static const char PROLOGUE[] =
    "('l: i64, 'l: i64) -> i64 {\n"
    "%zero = index.constant 0\n%one = index.constant 1\n%three = index.constant 3\n%four = index.constant 4\n"
    "%six = index.constant 6\n%hash = arith.constant 31 : i64\n"
    "'w = arith.trunci %v0 : i64 to i32\n'w = arith.trunci %v1 : i64 to i32\n"
    "'s = arith.trunci %v0 : i64 to i16\n's = arith.trunci %v1 : i64 to i16\n"
    "'c = arith.trunci %v0 : i64 to i8\n'c = arith.trunci %v1 : i64 to i8\n'b = arith.trunci $l : i64 to i1\n"
    "'n = index.casts $s : i16 to index\n'n = index.casts $c : i8 to index\n"
    "'f = arith.sitofp $s : i16 to f32\n'd = arith.sitofp $l : i64 to f64\n"
    "@a = vector.broadcast $l : i64 to vector<1xi64>\n'v = vector.bitcast @a : vector<1xi64> to ~v\n"
    "@b = vector.broadcast $v : ~v to ~m\n@c = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : ~m\n"
    "'m = arith.addi @b, @c : ~m\n%grid = memref.alloca() : memref<4x4xi32>\n"
    "affine.for @i = 0 to 4 {\n@d = arith.constant dense<[3, 5, 7, 11]> : vector<4xi32>\n@e = index.casts @i : index to i32\n"
    "@f = vector.broadcast @e : i32 to vector<4xi32>\n@g = arith.shli @d, @f : vector<4xi32>\n"
    "vector.store @g, %grid[@i, %zero] : memref<4x4xi32>, vector<4xi32>\n}\n";

// Each makes an i64 called @h of the value @v. The bits of a NaN are the machine's choice.
static const char *const DIGESTS[128] = {
    ['b'] = "@h = arith.extui @v : i1 to i64", ['c'] = "@h = arith.extui @v : i8 to i64",
    ['s'] = "@h = arith.extui @v : i16 to i64", ['w'] = "@h = arith.extui @v : i32 to i64",
    ['l'] = "@h = arith.xori @v, %hash : i64", ['n'] = "@h = index.casts @v : index to i64",
    ['f'] = "@a = math.isnan @v : f32\n@b = arith.extf @v : f32 to f64\n@c = arith.bitcast @b : f64 to i64\n@h = arith.select @a, %hash, @c : i64",
    ['d'] = "@a = math.isnan @v : f64\n@c = arith.bitcast @v : f64 to i64\n@h = arith.select @a, %hash, @c : i64",
    ['v'] = "@a = vector.bitcast @v : ~v to vector<1xi64>\n@h = vector.extract @a[0] : i64 from vector<1xi64>",
    ['m'] = "@a = vector.shape_cast @v : ~m to vector<8xi16>\n@b = vector.bitcast @a : vector<8xi16> to vector<2xi64>\n"
            "@c, @d = vector.to_elements @b : vector<2xi64>\n@h = arith.subi @c, @d : i64"};

static const char EPILOGUE[] =
    "@a = memref.collapse_shape %grid [[0, 1]] : memref<4x4xi32> into memref<16xi32>\n"
    "@b = vector.load @a[%zero] : memref<16xi32>, vector<16xi32>\n&w = vector.reduction <add>, @b : vector<16xi32> into i32\n";
// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

typedef struct {
    char type;
    unsigned number;
} Named;

typedef struct {
    GString *out;
    GRand *random;
    GArray *visible;
    unsigned values, statements, depth;
} Generator;

typedef struct {
    unsigned number;
    char integer, real;
    const Named *subject; // what @v stands for, or null
    GArray *results, *arguments,
        *scopes; // not yet visible; how many were visible at each open brace
} Statement;

static void add_statements(Generator *generator, unsigned count);

// Recent values are the likeliest.
static unsigned pick_value(Generator *generator, char type) {
    for (;;)
        for (guint i = generator->visible->len; i-- > 0;)
            if (g_array_index(generator->visible, Named, i).type == type &&
                one_in(generator->random, 2))
                return g_array_index(generator->visible, Named, i).number;
}

static void reveal(Generator *generator, GArray *values) {
    g_array_append_vals(generator->visible, values->data, values->len);
    g_array_set_size(values, 0);
}

static void expand_sigil(Generator *generator, Statement *statement, char sigil, char letter) {
    char type = (char)(letter == 'I'   ? statement->integer
                       : letter == 'F' ? statement->real
                                       : letter);
    if (sigil == '~') {
        g_string_append(generator->out, TYPES[(unsigned char)type]);
    } else if (sigil == '@' && letter == 'v' && statement->subject) {
        g_string_append_printf(generator->out, "%%v%u", statement->subject->number);
    } else if (sigil == '@') {
        g_string_append_printf(generator->out, "%%t%u%c", statement->number, letter);
    } else if (sigil == '$') {
        g_string_append_printf(generator->out, "%%v%u", pick_value(generator, type));
    } else {
        Named value = {type, generator->values++};
        g_array_append_val(sigil == '&' ? statement->results : statement->arguments, value);
        g_string_append_printf(generator->out, "%%v%u", value.number);
    }
}

static void copy_character(Generator *generator, Statement *statement, char character) {
    GArray *scopes = statement->scopes;
    g_string_append_c(generator->out, character);
    if (character == '\n') {
        reveal(generator, statement->arguments);
    } else if (character == '{') {
        g_array_append_val(scopes, generator->visible->len);
    } else if (character == '}') {
        g_array_set_size(generator->visible, g_array_index(scopes, guint, scopes->len - 1));
        g_array_set_size(scopes, scopes->len - 1);
    }
}

static void expand(Generator *generator, Statement *statement, const char *form) {
    for (const char *at = form; *at; at++) {
        if (strchr("$&'~@", *at)) {
            expand_sigil(generator, statement, at[0], at[1]);
            at++;
        } else if (*at == '`') {
            g_autofree char *list = g_strndup(at + 1, strcspn(at + 1, "`"));
            g_auto(GStrv) choices = g_strsplit(list, "|", -1);
            expand(generator, statement, choices[below(generator->random, g_strv_length(choices))]);
            at += strlen(list) + 1;
        } else if (*at == '#') {
            g_string_append_printf(generator->out, "%u", below(generator->random, 8));
        } else if (*at == ';') {
            generator->depth++;
            add_statements(generator, generator->depth > DEEPEST ? 0 : NESTED_STATEMENTS);
            generator->depth--;
        } else {
            copy_character(generator, statement, *at);
        }
    }
}

// Gives the statement's number.
static unsigned add_statement(Generator *generator, const char *form, const Named *subject) {
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Named));
    g_autoptr(GArray) arguments = g_array_new(FALSE, FALSE, sizeof(Named));
    g_autoptr(GArray) scopes = g_array_new(FALSE, FALSE, sizeof(guint));
    Statement statement = {generator->statements++, .subject = subject, results, arguments, scopes};
    statement.integer = "cswl"[below(generator->random, 4)];
    statement.real = "fd"[below(generator->random, 2)];
    expand(generator, &statement, form);
    g_string_append_c(generator->out, '\n');
    reveal(generator, results);
    return statement.number;
}

static void add_statements(Generator *generator, unsigned count) {
    while (count--)
        add_statement(generator, PICK(generator->random, FORMS), NULL);
}

void generate_function(GString *out, uint32_t seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) visible = g_array_new(FALSE, FALSE, sizeof(Named));
    Generator generator = {out, random, .visible = visible};
    g_string_append_printf(out, "func.func @f%u", seed);
    add_statement(&generator, PROLOGUE, NULL);
    guint first = visible->len;
    add_statements(&generator, STATEMENTS);
    add_statement(&generator, EPILOGUE, NULL);
    g_string_append_printf(out, "%%h%u = arith.constant 0 : i64\n", first);
    for (guint i = first; i < visible->len; i++) {
        Named value = g_array_index(visible, Named, i);
        unsigned digest = add_statement(&generator, DIGESTS[(unsigned char)value.type], &value);
        g_string_append_printf(
            out, "%%g%u = arith.muli %%h%u, %%hash : i64\n%%h%u = arith.addi %%g%u, %%t%uh : i64\n",
            i, i, i + 1, i, digest);
    }
    g_string_append_printf(out, "return %%h%u : i64\n}\n", visible->len);
}
