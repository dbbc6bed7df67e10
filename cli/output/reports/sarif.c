/* SARIF 2.1.0, as GitHub code scanning takes it: one run, whose rules are the finding codes, with a
 * result on a line of its own for each finding. */
#include "cli/output/escape.h"
#include "cli/output/reports/report.h"
#include "parser/text/invariant.h"
#include "rules/api/version.h"

#include <inttypes.h>

enum { GITHUB_MOST_RESULTS = 25000 };

/* In a SARIF message "{0}" stands for an argument, so a literal brace is doubled. */
static void write_text_field(Tree *tree, const char *key, Slice text) {
    Buffer doubled = {0};
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        buffer_add_repeated(&doubled, c, c == '{' || c == '}' ? 2 : 1);
    }
    tree_open_map(tree, key, TREE_FLOW);
    tree_slice(tree, "text", buffer_slice(&doubled));
    tree_close_map(tree);
    tree->out->failed |= doubled.failed;
    buffer_free(&doubled);
}

static void write_rule(Buffer *out, const CodeInfo *info) {
    Tree tree;
    tree_begin(&tree, out, tree_json);
    tree_text(&tree, "id", info->name);
    write_text_field(&tree, "shortDescription", slice_of(info->summary));
    write_text_field(&tree, "fullDescription", slice_of(info->explanation));
    write_text_field(&tree, "help", slice_of(info->explanation));
    tree_open_map(&tree, "defaultConfiguration", TREE_FLOW);
    tree_text(&tree, "level", SEVERITY_NAMES[info->severity]);
    tree_close_map(&tree);
    tree_end(&tree);
}

static void sarif_begin(Buffer *out) {
    buffer_add_text(
        out,
        "{\"$schema\":\"https://json.schemastore.org/"
        "sarif-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{\"columnKind\":\"unicodeCodePoints\","
        "\"tool\":{\"driver\":{\"name\":\"alicepgn\",\"version\":\"" ALICEPGN_VERSION_TEXT
        "\",\"rules\":[\n");
    for (int code = 0; code < CODE_COUNT; code++) {
        buffer_add_text(out, code ? "," : "");
        write_rule(out, &CODES[code]);
    }
    buffer_add_text(out, "]}},\"results\":[\n");
}

/* A path that starts at the root would be taken for one from the root of the repository. */
static void write_uri(Tree *tree, const Report *report, Buffer *scratch) {
    Buffer uri = {0};
    const Slice path = hosted_path(scratch, report);
    if (slice_starts_with(path, "/")) {
        buffer_add_text(&uri, "file://");
    }
    escape_uri_path(&uri, path);
    tree_slice(tree, "uri", buffer_slice(&uri));
    tree->out->failed |= uri.failed;
    buffer_free(&uri);
}

/* GitHub wants a file and a whole region for every result. */
static void write_location(Tree *tree, const Report *report, Buffer *scratch) {
    const Location start = hosted_location(report);
    tree_open_map(tree, "physicalLocation", TREE_FLOW);
    tree_open_map(tree, "artifactLocation", TREE_FLOW);
    write_uri(tree, report, scratch);
    tree_close_map(tree);
    tree_open_map(tree, "region", TREE_FLOW);
    tree_number(tree, "startLine", start.line);
    tree_number(tree, "startColumn", start.column);
    tree_number(tree, "endLine", start.line);
    tree_number(tree, "endColumn",
                report->end_column > start.column ? report->end_column : start.column);
    tree_close_map(tree);
    tree_close_map(tree);
}

static void sarif_finding(const Printer *printer, const Report *report) {
    Tree tree;
    tree_begin(&tree, printer->out, tree_json);
    tree_text(&tree, "ruleId", CODES[report->code].name);
    tree_number(&tree, "ruleIndex", report->code);
    tree_text(&tree, "level", SEVERITY_NAMES[report->severity]);
    write_text_field(&tree, "message", hosted_message(printer->scratch, report));
    tree_open_list(&tree, "locations", TREE_FLOW);
    tree_open_map(&tree, NULL, TREE_FLOW);
    write_location(&tree, report, printer->scratch);
    tree_close_map(&tree);
    tree_close_list(&tree);
    const Phrase identity = phrase("%016" PRIx64, report->fingerprint);
    tree_open_map(&tree, "partialFingerprints", TREE_FLOW);
    tree_text(&tree, "alicepgnFinding/v1", identity.text);
    /* GitHub reads only this one. It keeps this value where there is no line to hash. */
    tree_text(&tree, "primaryLocationLineHash", identity.text);
    tree_close_map(&tree);
    tree_end(&tree);
}

/* The key cannot be part of a user's text, in which every quote is escaped. */
static void sarif_add_line_hash(Buffer *out, Slice finding, uint64_t hash, uint64_t count) {
    static const char KEY[] = "\"primaryLocationLineHash\":\"";
    Slice rest = finding;
    while (!slice_starts_with(rest, KEY)) {
        INVARIANT(rest.length > 0);
        rest = slice_from(rest, 1);
    }
    rest = slice_from(rest, strlen(KEY));
    buffer_add(out, (Slice){finding.data, finding.length - rest.length});
    buffer_printf(out, "%" PRIx64 ":%" PRIu64, hash, count);
    buffer_add(out, slice_from(rest, text_find_char(rest, '"')));
}

const ReportFormat REPORT_SARIF = {.name = "sarif",
                                   .separator = ",",
                                   .has_fingerprints = true,
                                   .is_for_code_host = true,
                                   .most = GITHUB_MOST_RESULTS,
                                   .begin = sarif_begin,
                                   .finding = sarif_finding,
                                   .add_line_hash = sarif_add_line_hash,
                                   .closing = "]}]}\n"};
