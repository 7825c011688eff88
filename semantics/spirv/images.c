// Images and derivatives. One invocation sees neither a texture's texels nor its neighbours.
#include "semantics/spirv/pointers.h"

static Question question_of_image(Translation *own) {
    Question question = question_new(own);
    question.is_of_image = true;
    question_add_operands(own, &question, 0);
    return question;
}

static void sample(Translation *own) {
    question_give_answers(own, question_of_image(own), "arbitrary");
}

// A storage image may change at each event. An input attachment does not.
static void read_texel(Translation *own) {
    const ShaderType *image = moved_at(own, 0).type;
    if (type_is(image, SpvOpTypeImage) && image->syntax->words[1] == SpvDimSubpassData)
        sample(own);
    else
        question_call(own, question_of_image(own), CALL_READS);
}

static void write_texel(Translation *own) {
    question_call(own, question_of_image(own), CALL_IS_EVENT);
}

static void texel_pointer(Translation *own) {
    const Pointer *image = pointer_at(own, 0);
    Pointer texel = {.place = {HOME_TEXEL, .type = member_of(own->shader, own->type, 0)},
                     .texel.name = image->place.type->text};
    question_add(own, &texel.texel, NULL, scalar_in(own, pointer_load(own, image), 0));
    question_add_operands(own, &texel.texel, 1);
    own->pointer = arena_copy(own->arena, &texel, sizeof texel);
}

#define SAMPLE(name)                                                                               \
    { SpvOpImage##name, sample, NULL }
#define DERIVATIVE(name)                                                                           \
    { SpvOp##name, translate_opaque_lanes, "arbitrary" }

const InstructionRow IMAGE_ROWS[] = {SAMPLE(SampleImplicitLod),
                                     SAMPLE(SampleExplicitLod),
                                     SAMPLE(SampleDrefImplicitLod),
                                     SAMPLE(SampleDrefExplicitLod),
                                     SAMPLE(SampleProjImplicitLod),
                                     SAMPLE(SampleProjExplicitLod),
                                     SAMPLE(SampleProjDrefImplicitLod),
                                     SAMPLE(SampleProjDrefExplicitLod),
                                     SAMPLE(Fetch),
                                     SAMPLE(Gather),
                                     SAMPLE(DrefGather),
                                     SAMPLE(QuerySizeLod),
                                     SAMPLE(QuerySize),
                                     SAMPLE(QueryLod),
                                     SAMPLE(QueryLevels),
                                     SAMPLE(QuerySamples),
                                     {SpvOpImageRead, read_texel, NULL},
                                     {SpvOpImageWrite, write_texel, NULL},
                                     {SpvOpImageTexelPointer, texel_pointer, NULL},
                                     DERIVATIVE(DPdx),
                                     DERIVATIVE(DPdy),
                                     DERIVATIVE(Fwidth),
                                     DERIVATIVE(DPdxFine),
                                     DERIVATIVE(DPdyFine),
                                     DERIVATIVE(FwidthFine),
                                     DERIVATIVE(DPdxCoarse),
                                     DERIVATIVE(DPdyCoarse),
                                     DERIVATIVE(FwidthCoarse),
                                     {0}};
