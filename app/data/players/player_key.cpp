#include "app/data/players/player_key.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

enum class Sight : std::uint8_t {
    Seen,
    Blank,   ///< It takes room, like a space.
    Unseen,  ///< It draws nothing.
    Shaping, ///< It draws nothing, but changes how the character before it is drawn.
    FlagTag, ///< After a black flag, it spells the flag of a country such as Wales.
};

struct CodeRange {
    char32_t first;
    char32_t last;
    Sight sight;
};

/// Controls, blank symbols and Unicode's default ignorable code points. They are listed here so
/// that stored keys do not change with Qt's version. The first match counts.
constexpr auto hiddenCodes = std::to_array<CodeRange>({
    {0x0000, 0x001f, Sight::Unseen},    {0x007f, 0x009f, Sight::Unseen},
    {0x00ad, 0x00ad, Sight::Unseen},    {0x034f, 0x034f, Sight::Unseen},
    {0x061c, 0x061c, Sight::Unseen},    {0x115f, 0x1160, Sight::Blank},
    {0x17b4, 0x17b5, Sight::Unseen},    {0x180b, 0x180f, Sight::Shaping},
    {0x200c, 0x200d, Sight::Shaping},   {0x200b, 0x200f, Sight::Unseen},
    {0x202a, 0x202e, Sight::Unseen},    {0x2060, 0x206f, Sight::Unseen},
    {0x2800, 0x2800, Sight::Blank},     {0x3164, 0x3164, Sight::Blank},
    {0xfe00, 0xfe0f, Sight::Shaping},   {0xfeff, 0xfeff, Sight::Unseen},
    {0xffa0, 0xffa0, Sight::Blank},     {0xfff0, 0xfffc, Sight::Unseen},
    {0x1bca0, 0x1bca3, Sight::Unseen},  {0x1d159, 0x1d159, Sight::Blank},
    {0x1d173, 0x1d17a, Sight::Unseen},  {0xe0020, 0xe007f, Sight::FlagTag},
    {0xe0100, 0xe01ef, Sight::Shaping}, {0xe0000, 0xe0fff, Sight::Unseen},
});

Sight sightOf(char32_t code) {
    if (QChar::isSpace(code))
        return Sight::Blank;
    const auto range = std::ranges::find_if(hiddenCodes, [code](const CodeRange& one) {
        return one.first <= code && code <= one.last;
    });
    return range == hiddenCodes.end() ? Sight::Seen : range->sight;
}

enum class Shaping : std::uint8_t { Kept, Dropped };

QString whatShows(const QString& name, Shaping shaping) {
    constexpr char32_t blackFlag = 0x1f3f4;
    std::u32string shown;
    for (const char32_t code : name.toStdU32String()) {
        const Sight sight = sightOf(code);
        const char32_t last = shown.empty() ? U' ' : shown.back();
        const bool shapes = sight == Sight::Shaping && shaping == Shaping::Kept && last != U' ';
        const bool spellsAFlag =
            sight == Sight::FlagTag && (last == blackFlag || sightOf(last) == Sight::FlagTag);
        if (sight == Sight::Blank)
            shown += U' ';
        else if (sight == Sight::Seen || shapes || spellsAFlag)
            shown += code;
    }
    return QString::fromStdU32String(shown).simplified();
}

/// Case is ignored, so a Cyrillic or Greek letter stands for the Latin one that its capital looks
/// like. No two letters of one alphabet get the same.
QString withLatinLookAlikes(QString folded) {
    constexpr QStringView foreign = u"авекмнорстухіјѕ"
                                    u"αβεζηικμνορτυχ";
    constexpr QStringView latin = u"abekmhopctyxijs"
                                  u"abezhikmnoptyx";
    static_assert(foreign.size() == latin.size());
    for (QChar& letter : folded)
        if (const qsizetype place = foreign.indexOf(letter); place >= 0)
            letter = latin[place];
    return folded;
}

} // namespace

QString tidyName(const QString& name) {
    return whatShows(name, Shaping::Kept);
}

QString storedName(const QString& name) {
    const QString tidy = tidyName(name);
    return tidy.isEmpty() && !secondReleaseKey(name).isEmpty() ? u"(?)"_s : tidy;
}

QString playerKey(const QString& name) {
    return withLatinLookAlikes(secondReleaseKey(whatShows(storedName(name), Shaping::Dropped)));
}

QString secondReleaseKey(const QString& name) {
    constexpr char16_t separator = u'\x1f';
    QString exact = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    exact.removeIf([](QChar c) { return c.isSpace() || c == separator; });
    QString letters = exact;
    letters.removeIf([](QChar c) { return c.isMark(); });
    return letters == exact ? letters : letters + separator + exact;
}

} // namespace serpentine
