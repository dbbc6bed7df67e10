#include "cli/run/event_setup.h"

#include "cli/output/unicode.h"
#include "cli/run/run.h"

static bool read_results(EventSetup *setup, const Options *options) {
    ResultList *const list = &setup->list;
    *list = (ResultList){.file = options->values[OPTION_RESULTS],
                         .fold = unicode_fold,
                         .aliases = &options->aliases,
                         .is_match = setup->chosen.system == SYSTEM_MATCH};
    if (!table_file_read(&setup->file, list->file, options->inputs.encoding)) {
        return complain("%s: cannot read the results: %s", list->file, setup->file.error.text);
    }
    list->relocator = (Relocator){run_relocate, setup->file.imported};
    if (result_list_read(list, buffer_slice(&setup->file.text))) {
        setup->chosen.list = list;
        return true;
    }
    if (list->failed) {
        return complain("out of memory");
    }
    const Report place = result_list_place(list, list->error.location);
    return complain("%s:%s: cannot read the results: %s", list->file,
                    phrase_quote(slice_of(report_place(&place).text)).text,
                    list->error.message.text);
}

/* The index of the option's value among `names`; 0 if it was not given. */
static int choice_of(const Options *options, OptionId id, const char *const *names, size_t count) {
    return options->values[id] ? slice_choice(slice_of(options->values[id]), names, count) : 0;
}

bool event_setup_read(EventSetup *setup, const Options *options) {
    setup->chosen = (TournamentOptions){
        .judge = &options->reading.judge,
        .fold = unicode_fold,
        .aliases = &options->aliases,
        .system = (System)choice_of(options, OPTION_SYSTEM, SYSTEM_NAMES, SYSTEM_COUNT),
        .rules = (TiebreakRules)choice_of(options, OPTION_TIEBREAK_RULES, TIEBREAK_RULES_NAMES,
                                          TIEBREAK_RULES_COUNT),
        .rules_chosen = options->values[OPTION_TIEBREAK_RULES] != NULL};
    if (options->values[OPTION_TIEBREAKS]) {
        const Phrase wrong =
            tiebreaks_read(&setup->chosen.tiebreaks, slice_of(options->values[OPTION_TIEBREAKS]));
        if (wrong.text[0]) {
            return complain("--tiebreaks: %s", wrong.text);
        }
    }
    return !options->values[OPTION_RESULTS] || read_results(setup, options);
}

void event_setup_free(EventSetup *setup) {
    result_list_free(&setup->list);
    table_file_free(&setup->file);
}
