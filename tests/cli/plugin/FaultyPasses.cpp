// Passes that go wrong on each `shl`. Their classes are not named after them.
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

#include <unistd.h>

namespace {

using namespace llvm;

using Fault = void (*)(Instruction &shift);

void addFlag(Instruction &shift) {
    shift.setHasNoUnsignedWrap();
}

void useItself(Instruction &shift) {
    shift.setOperand(0, &shift);
}

void die(Instruction & /*shift*/) {
    errs() << "ERROR: a shift\n";
    _exit(3);
}

template <Fault fault, bool required> struct Saboteur : PassInfoMixin<Saboteur<fault, required>> {
    PreservedAnalyses run(Function &function, FunctionAnalysisManager & /*analyses*/) {
        for (Instruction &instruction : instructions(function))
            if (instruction.getOpcode() == Instruction::Shl)
                fault(instruction);
        return PreservedAnalyses::none();
    }

    static bool isRequired() {
        return required;
    }
};

bool addPass(StringRef name, FunctionPassManager &passes,
             ArrayRef<PassBuilder::PipelineElement> /*nested*/) {
    if (name == "miscompile")
        passes.addPass(Saboteur<addFlag, false>());
    else if (name == "miscompile-always")
        passes.addPass(Saboteur<addFlag, true>());
    else if (name == "malform")
        passes.addPass(Saboteur<useItself, false>());
    else if (name == "die")
        passes.addPass(Saboteur<die, false>());
    else if (name == "die-always")
        passes.addPass(Saboteur<die, true>());
    else
        return false;
    return true;
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "FaultyPasses", "1",
            [](PassBuilder &builder) { builder.registerPipelineParsingCallback(addPass); }};
}
