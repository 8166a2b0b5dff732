#include "tests/support/support.h"

#include "framework/base/internal/typedtext.h"

POP_TEST(TypedText, aLongQuotationIsCutBetweenCharacters) {
    const std::string start(38, 'a');
    CHECK_EQUAL('"' + start + "é\"", pop::inQuotes(start + "é"));
    CHECK_EQUAL('"' + start + "é...\"", pop::inQuotes(start + "éb"));
    CHECK_EQUAL('"' + start + "...\"", pop::inQuotes(start + "得分"));
}
