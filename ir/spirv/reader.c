#include "ir/spirv/reader.h"

#include "ir/llvm/plain.h"
#include "ir/spirv/form.h"
#include "ir/spirv/spans.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

enum {
    // SPIR-V 1.6, "Universal Limits".
    GREATEST_BOUND = 4194303,
    NEWEST_MINOR_VERSION = 6,
    VERSION_WORD = 1
};

typedef struct {
    Module *home;
    spv_context context;
    spv_diagnostic complaint;
    uint32_t *words;
    size_t count;
    SpirvFile *file;
    Diagnostic *error;
} Reader;

const char *spirv_string(Arena *arena, const SpirvInstruction *instruction, uint32_t word) {
    size_t size = word < instruction->count ? 4 * (size_t)(instruction->count - word) : 0;
    char *text = arena_alloc(arena, size + 1);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)(instruction->words[word + i / 4] >> 8 * (i % 4));
    return text;
}

static bool reject(Reader *reader, Position position, const char *message) {
    diagnostic_set(reader->error, reader->home, position,
                   arena_strndup(reader->home->arena, message, strcspn(message, "\n")));
    return false;
}

// Of a byte of assembly, or of an instruction from 1.
static size_t number_at_fault(const Reader *reader) {
    return reader->complaint ? reader->complaint->position.index : 0;
}

static bool pass_on_complaint(Reader *reader, Position position) {
    return reject(reader, position,
                  reader->complaint ? reader->complaint->error : "this is no module of SPIR-V");
}

static bool take_binary(Reader *reader, const char *bytes, size_t size) {
    reader->words = arena_copy(reader->home->arena, bytes, size);
    reader->count = size / 4;
    bool is_swapped = *reader->words != SpvMagicNumber;
    for (size_t i = 0; is_swapped && i < reader->count; i++)
        reader->words[i] = GUINT32_SWAP_LE_BE(reader->words[i]);
    return !(size % 4) || reject(reader, (Position){1, 1}, "the binary ends within a word");
}

static bool take_assembly(Reader *reader, const char *bytes, size_t size) {
    Module *home = reader->home;
    g_autoptr(GBytes) given = g_bytes_new_static(bytes, size), plain = llvm_plain_text(given);
    const char *text = g_bytes_get_data(plain, &home->size);
    home->text = arena_strndup(home->arena, home->size ? text : "", home->size);
    spv_binary binary = NULL;
    if (spvTextToBinaryWithOptions(reader->context, home->text, home->size,
                                   SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS, &binary,
                                   &reader->complaint)) {
        return pass_on_complaint(reader, spans_position_at(home, number_at_fault(reader)));
    }
    reader->words = arena_copy(home->arena, binary->code, 4 * binary->wordCount);
    reader->count = binary->wordCount;
    spvBinaryDestroy(binary);
    // The assembler may complain and still succeed.
    g_clear_pointer(&reader->complaint, spvDiagnosticDestroy);
    return true;
}

static bool is_id(spv_operand_type_t type) {
    return type == SPV_OPERAND_TYPE_ID || type == SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID ||
           type == SPV_OPERAND_TYPE_SCOPE_ID;
}

static spv_result_t take_instruction(void *context, const spv_parsed_instruction_t *parsed) {
    Reader *reader = context;
    Arena *arena = reader->home->arena;
    uint32_t skipped = 1 + (parsed->type_id != 0) + (parsed->result_id != 0);
    bool *ids = ARENA_ARRAY(arena, bool, parsed->num_words);
    for (uint32_t i = 0; i < parsed->num_operands; i++)
        ids[parsed->operands[i].offset] = is_id(parsed->operands[i].type);
    SpirvInstruction *instruction = ARENA_NEW(arena, SpirvInstruction);
    *instruction = (SpirvInstruction){
        parsed->opcode,
        arena_printf(arena, "Op%s", spvOpcodeString(parsed->opcode)),
        reader->file->instructions.count,
        parsed->type_id,
        parsed->result_id,
        parsed->num_words - skipped,
        (uint32_t *)arena_copy(arena, parsed->words, 4 * (size_t)parsed->num_words) + skipped,
        .is_id = ids + skipped};
    LIST_PUSH(arena, reader->file->instructions, instruction);
    return SPV_SUCCESS;
}

static bool disassemble(Reader *reader) {
    spv_text text = NULL;
    if (spvBinaryToText(reader->context, reader->words, reader->count,
                        SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES,
                        &text, &reader->complaint))
        return pass_on_complaint(reader, (Position){1, 1});
    reader->home->text = arena_strndup(reader->home->arena, text->str, text->length);
    reader->home->size = text->length;
    spvTextDestroy(text);
    return spans_assign(reader->home, reader->file) ||
           reject(reader, (Position){1, 1}, "the disassembly does not match the binary");
}

// Assembly with raw words in it is shown as the disassembler prints it.
static bool parse(Reader *reader, bool is_assembly) {
    if (spvBinaryParse(reader->context, reader, reader->words, reader->count, NULL,
                       take_instruction, &reader->complaint))
        return pass_on_complaint(reader, (Position){1, 1});
    return (is_assembly && spans_assign(reader->home, reader->file)) || disassemble(reader);
}

// Under the rules that spirv-opt applies, with any layout of blocks that Vulkan can allow.
static spv_result_t find_fault(Reader *reader) {
    g_clear_pointer(&reader->complaint, spvDiagnosticDestroy);
    spv_validator_options options = spvValidatorOptionsCreate();
    spvValidatorOptionsSetScalarBlockLayout(options, true);
    spvValidatorOptionsSetAllowLocalSizeId(options, true);
    spv_result_t fault = spvValidateWithOptions(reader->context, options,
                                                &(spv_const_binary_t){reader->words, reader->count},
                                                &reader->complaint);
    spvValidatorOptionsDestroy(options);
    return fault;
}

static void set_minor_version(Reader *reader, uint32_t minor) {
    reader->words[VERSION_WORD] = 1 << 16 | minor << 8;
}

// Assembly has its version only in a comment. Without that it takes the oldest in which it is
// valid, or else the one in which its fault comes last.
static void choose_version(Reader *reader) {
    static const char MARK[] = "; Version: 1.";
    const char *text = reader->home->text, *mark = strstr(text, MARK);
    if (mark && g_ascii_isdigit(mark[strlen(MARK)]) && mark < strstr(text, "OpMemoryModel")) {
        set_minor_version(reader, (uint32_t)g_ascii_digit_value(mark[strlen(MARK)]));
        return;
    }
    uint32_t best = 0;
    size_t furthest = 0;
    for (uint32_t minor = 0; minor <= NEWEST_MINOR_VERSION; minor++) {
        set_minor_version(reader, minor);
        if (!find_fault(reader))
            return;
        best = number_at_fault(reader) > furthest ? minor : best;
        furthest = MAX(furthest, number_at_fault(reader));
    }
    set_minor_version(reader, best);
}

static bool validate(Reader *reader, bool is_assembly) {
    if (is_assembly)
        choose_version(reader);
    spv_result_t fault = find_fault(reader);
    size_t number = number_at_fault(reader);
    return !fault ||
           pass_on_complaint(reader, number && number <= reader->file->instructions.count
                                         ? reader->file->instructions.items[number - 1]->position
                                         : (Position){1, 1});
}

static bool is_annotation(SpvOp opcode) {
    return opcode == SpvOpName || opcode == SpvOpMemberName || opcode == SpvOpDecorate ||
           opcode == SpvOpMemberDecorate || opcode == SpvOpDecorateId ||
           opcode == SpvOpDecorateString || opcode == SpvOpMemberDecorateString;
}

static void connect(Arena *arena, SpirvFile *file) {
    const SpirvInstruction *line = NULL;
    bool is_code = false;
    for (uint32_t i = 0; i < file->instructions.count; i++) {
        SpirvInstruction *instruction = file->instructions.items[i];
        SpvOp opcode = instruction->opcode;
        is_code |= opcode == SpvOpFunction;
        line = opcode == SpvOpLine                             ? instruction
               : opcode == SpvOpNoLine || opcode == SpvOpLabel ? NULL
                                                               : line;
        instruction->line = line;
        instruction->is_code = is_code;
        for (uint32_t j = 0; j < instruction->count; j++) {
            uint32_t id = instruction->words[j];
            SpirvInstruction *used =
                instruction->is_id[j] && id < file->bound ? file->by_id[id] : NULL;
            if (used && !j && is_annotation(opcode))
                LIST_PUSH(arena, used->annotations, instruction);
            if (used)
                used->is_used_by_code |= is_code;
        }
    }
}

// The validator lets a phi have no sources in a block that nothing leads to. Drivers do not.
static bool index_instructions(Reader *reader) {
    SpirvFile *file = reader->file;
    for (uint32_t i = 0; i < file->instructions.count; i++)
        file->bound = MAX(file->bound, MIN(file->instructions.items[i]->id, GREATEST_BOUND) + 1);
    file->by_id = ARENA_ARRAY(reader->home->arena, SpirvInstruction *, file->bound);
    for (uint32_t i = 0; i < file->instructions.count; i++) {
        SpirvInstruction *instruction = file->instructions.items[i];
        if (instruction->opcode == SpvOpPhi && !instruction->count)
            return reject(reader, instruction->position, "a phi has no sources");
        if (instruction->id && instruction->id < file->bound)
            file->by_id[instruction->id] = instruction;
    }
    connect(reader->home->arena, file);
    return true;
}

const SpirvFile *spirv_read(Module *home, const char *bytes, size_t size, Diagnostic *error) {
    Reader reader = {home, spvContextCreate(SPV_ENV_UNIVERSAL_1_6),
                     .file = ARENA_NEW(home->arena, SpirvFile), .error = error};
    bool is_assembly = spirv_form_of(bytes, size) != SPIRV_FORM_BINARY;
    home->text = "";
    bool is_valid = (is_assembly ? take_assembly : take_binary)(&reader, bytes, size) &&
                    parse(&reader, is_assembly) && index_instructions(&reader) &&
                    validate(&reader, is_assembly);
    reader.file->words = reader.words;
    reader.file->count = reader.count;
    spvDiagnosticDestroy(reader.complaint);
    spvContextDestroy(reader.context);
    return is_valid ? reader.file : NULL;
}
