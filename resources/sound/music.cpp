#include "resources/sound/music.h"

#include "core/base/table.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace serpentine {
namespace {

constexpr int eighthsInABar = 8;
constexpr int barsInAVerse = 8;
constexpr double urgentTempo = 1.22;

/// The roots of four chords, as degrees of C major from 0.
using Chords = std::array<int, 4>;

/// Patterns have a character for each eighth: a digit counts the chord's notes up from its root,
/// and in a rhythm `x` is a note.
struct Style {
    double beatsAMinute = 60;
    std::array<Chords, 4> progressions;
    std::array<std::string_view, 4> rhythms; ///< The rhythms of a motif, two bars long.
    std::array<std::string_view, 3> ripples;
    std::string_view bass;
    std::string_view brushes;
    Timbre lead = Timbre::Bell;
    double ring = 1;  ///< How long a note of the lead lasts, in eighths.
    double swell = 0; ///< The loudness of the held chord.
};

constexpr auto styles = std::to_array<Style>({
    {.beatsAMinute = 58,
     .progressions = {{{0, 3, 5, 3}, {3, 0, 1, 5}, {5, 3, 0, 0}, {0, 2, 3, 3}}},
     .rhythms = {"x.....x.x.......", "..x.x.......x...", "x..x....x.......", "....x.x.x......."},
     .ripples = {"0...2...", ".2...3..", "0..2..4."},
     .bass = "0.......",
     .brushes = "........",
     .lead = Timbre::Bell,
     .ring = 6,
     .swell = 0.05},
    {.beatsAMinute = 96,
     .progressions = {{{5, 3, 0, 4}, {0, 4, 5, 3}, {3, 4, 2, 5}, {5, 1, 3, 4}}},
     .rhythms = {"x..x..x.x...x...", "x.x...xxx.......", "..x.x.x.x..x....", "x...x.xx..x.x..."},
     .ripples = {"01232123", "02324232", "0.23.32."},
     .bass = "0..0..2.",
     .brushes = "..x...x.",
     .lead = Timbre::Bell,
     .ring = 4,
     .swell = 0.03},
    {.beatsAMinute = 116,
     .progressions = {{{0, 3, 0, 4}, {0, 5, 1, 4}, {3, 4, 0, 5}, {1, 4, 0, 0}}},
     .rhythms = {"x.xx.x..x.x.....", "xx.x..x.x...x.x.", ".x.xx.x.x.......", "x..xx.x..xx.x..."},
     .ripples = {".1.2.1.2", ".3.2.3.1", ".2.22.3."},
     .bass = "0.2.3.2.",
     .brushes = "..x...xx",
     .lead = Timbre::Reed,
     .ring = 2,
     .swell = 0.012},
});

struct Variation {
    /// In semitones from C. Only C, F and G have the whole scale of the effects.
    int key = 0;
    double tempo = 1;
    std::optional<Timbre> lead; ///< In place of the style's.
    double ring = 1;
    Timbre ripple = Timbre::Round;
};

constexpr auto variations = std::to_array<Variation>({
    {},
    {.key = 5, .tempo = 1.1, .lead = Timbre::Pluck},
    {.key = -5, .tempo = 0.9, .lead = Timbre::Flute, .ring = 0.5, .ripple = Timbre::Pluck},
    {.key = 0, .tempo = 1.16, .lead = Timbre::Reed, .ring = 0.6, .ripple = Timbre::Bell},
    {.key = -5, .tempo = 1.04, .lead = Timbre::Bell, .ring = 1.3, .ripple = Timbre::Pluck},
    {.key = 5, .tempo = 0.94, .lead = Timbre::Flute, .ring = 0.5, .ripple = Timbre::Bell},
    {.key = -5, .tempo = 1.22, .lead = Timbre::Pluck, .ring = 0.8, .ripple = Timbre::Reed},
});

const Variation& variationOf(Music music) {
    return variations.at(static_cast<std::size_t>(music.variation) % variations.size());
}

int pitchOf(int degree) {
    constexpr std::array scale{0, 2, 4, 5, 7, 9, 11};
    return degree / 7 * 12 + scale.at(static_cast<std::size_t>(degree % 7));
}

/// Writes one bar over one chord.
class Bar {
public:
    Bar(Music music, int root, std::vector<Note>& notes)
        : root_(root), key_(variationOf(music).key), eighth_(secondsInABar(music) / eighthsInABar),
          notes_(notes) {}

    void add(Timbre timbre, double at, double eighths, int pitch, double loudness) {
        notes_.push_back(
            {timbre, at * eighth_, eighths * eighth_, 1.0 * (key_ + pitch), 0, loudness});
    }

    void addPattern(std::string_view pattern, Timbre timbre, double eighths, int octave,
                    double loudness) {
        for (int at = 0; at < eighthsInABar; ++at)
            if (const char mark = pattern[static_cast<std::size_t>(at)]; mark != '.')
                add(timbre, at, eighths, 12 * octave + chordNote(mark == 'x' ? 0 : mark - '0'),
                    loudness * (at % 2 == 0 ? 1 : 0.75));
    }

    /// Adds the first or the second half of a motif. The same `motif` generator gives the same
    /// melodic shape over any chord.
    void addMelody(const Style& style, Random motif, int half) {
        const std::string_view rhythm = motif.pick(style.rhythms);
        int degree = motif.between(7, 11);
        for (int at = 0; at < 2 * eighthsInABar; ++at) {
            if (rhythm[static_cast<std::size_t>(at)] == '.')
                continue;
            constexpr std::array leaps{-2, -1, -1, 1, 1, 2};
            const int leap = motif.pick(leaps);
            degree += degree + leap < 5 || degree + leap > 13 ? -leap : leap;
            if (at / eighthsInABar == half)
                add(style.lead, at % eighthsInABar, style.ring,
                    pitchOf(consonant(degree, at % 2 == 0)), 0.13);
        }
    }

    int chordNote(int count) const { return pitchOf(root_ + count / 3 * 7 + count % 3 * 2); }

private:
    /// Lowers a degree until it fits: on the beat, to a note of the chord; off it, also to any note
    /// but the fourth and the seventh, which clash.
    int consonant(int degree, bool onTheBeat) const {
        for (;; --degree) {
            const int above = (degree + 7 - root_) % 7;
            if (above == 0 || above == 2 || above == 4 ||
                (!onTheBeat && degree % 7 != 3 && degree % 7 != 6))
                return degree;
        }
    }

    int root_;
    int key_;
    double eighth_;
    std::vector<Note>& notes_;
};

} // namespace

double secondsInABar(Music music) {
    return 4 * 60 /
           (table::rowOf(styles, music.tune).beatsAMinute * variationOf(music).tempo *
            (music.urgent ? urgentTempo : 1));
}

void composeBar(Music music, std::uint64_t seed, int bar, std::vector<Note>& notes) {
    const Variation& variation = variationOf(music);
    Style style = table::rowOf(styles, music.tune);
    style.lead = variation.lead.value_or(style.lead);
    style.ring *= variation.ring;
    const int verse = bar / barsInAVerse;
    const int place = bar % barsInAVerse;
    Random choices = Random::stream(seed, static_cast<std::uint64_t>(verse));
    Bar score(music, choices.pick(style.progressions).at(static_cast<std::size_t>(place % 4)),
              notes);
    const std::string_view ripple = choices.pick(style.ripples);
    const Random motif(choices.next());
    const Random answer(choices.next());

    for (int count = 0; count < 3; ++count)
        score.add(Timbre::Swell, 0, 1.4 * eighthsInABar, score.chordNote(count) % 12, style.swell);
    score.addPattern(music.urgent ? "00000000" : style.bass, Timbre::Round,
                     music.urgent ? 1.5 : style.ring + 1, -2, 0.16);
    // The accompaniment, the melody and the brushes each rest in some verses.
    if (verse % 3 != 2 || verse % 4 == 3)
        score.addPattern(ripple, variation.ripple, style.ring * 0.7, 0, 0.05);
    if (verse % 4 != 3)
        score.addMelody(style, place / 2 == 2 ? answer : motif, place % 2);
    if (verse % 2 == 1 || music.urgent)
        score.addPattern(music.urgent ? "xxxxxxxx" : style.brushes, Timbre::Noise, 0.3, 4, 0.06);
}

} // namespace serpentine
