/* SARIF 2.1.0, as GitHub code scanning takes it. */
#include "cli/output/escape.h"
#include "cli/output/reports/report.h"
#include "rules/api/version.h"

enum { GITHUB_MOST_RESULTS = 25000 };

static void write_text_field(Tree *tree, const char *key, Slice text) {
    tree_open_map(tree, key, LAYOUT_FLOW);
    tree_slice(tree, "text", text);
    tree_close_map(tree);
}

static void write_rule(Buffer *out, const CodeInfo *info) {
    Tree tree;
    tree_begin(&tree, out, TREE_JSON);
    tree_text(&tree, "id", info->name);
    write_text_field(&tree, "shortDescription", slice_of(info->summary));
    write_text_field(&tree, "fullDescription", slice_of(info->explanation));
    write_text_field(&tree, "help", slice_of(info->explanation));
    tree_open_map(&tree, "defaultConfiguration", LAYOUT_FLOW);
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

/* GitHub refuses a result with no location, so one about the whole run points at its folder. */
static void write_location(Tree *tree, const Report *report, Buffer *scratch) {
    escape_uri_path(buffer_cleared(scratch),
                    report_relative_path(report->file ? report->file : "."));
    tree_open_map(tree, "physicalLocation", LAYOUT_FLOW);
    tree_open_map(tree, "artifactLocation", LAYOUT_FLOW);
    tree_slice(tree, "uri", buffer_slice(scratch));
    tree_close_map(tree);
    if (report->game) {
        tree_open_map(tree, "region", LAYOUT_FLOW);
        tree_number(tree, "startLine", report->location.line);
        tree_number(tree, "startColumn", report->location.column);
        tree_number(tree, "endColumn", report->end_column);
        tree_close_map(tree);
    }
    tree_close_map(tree);
}

static void sarif_finding(const Printer *printer, const Report *report) {
    Tree tree;
    buffer_add_text(printer->out, printer->is_first ? "" : ",");
    tree_begin(&tree, printer->out, TREE_JSON);
    tree_text(&tree, "ruleId", CODES[report->code].name);
    tree_number(&tree, "ruleIndex", report->code);
    tree_text(&tree, "level", SEVERITY_NAMES[report->severity]);
    write_text_field(&tree, "message", report->message);
    tree_open_list(&tree, "locations", LAYOUT_FLOW);
    tree_open_map(&tree, NULL, LAYOUT_FLOW);
    write_location(&tree, report, printer->scratch);
    tree_close_map(&tree);
    tree_close_list(&tree);
    tree_end(&tree);
}

static void sarif_end(Buffer *out) {
    buffer_add_text(out, "]}]}\n");
}

const ReportFormat REPORT_SARIF = {.name = "sarif",
                                   .most = GITHUB_MOST_RESULTS,
                                   .begin = sarif_begin,
                                   .finding = sarif_finding,
                                   .end = sarif_end};
