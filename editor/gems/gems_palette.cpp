#include "editor/gems/gems_palette.h"

#include "resources/files/words/gems_messages.h"

namespace serpentine {
namespace {

using gems::Kind;
using gems::Piece;

/// The swatches are these kinds in each colour, then the colourless kinds, three to a number key.
constexpr std::array gemKinds{Kind::Gem, Kind::Bomb, Kind::Cross};
constexpr std::array otherKinds{Kind::Rock,  Kind::Prism, Kind::Timer,
                                Kind::Dealt, Kind::Hole,  Kind::Empty};
/// These share the key 0.
constexpr auto laterSamples = std::to_array<Piece>({{.ice = 1},
                                                    {.chained = true},
                                                    {Kind::Crate},
                                                    {Kind::Moss},
                                                    {Kind::Relic},
                                                    {Kind::Earth},
                                                    {Kind::Treasure},
                                                    {Kind::TimeGem, gems::Colour::Blue}});
constexpr int perKey = gemKinds.size();
constexpr int gemSwatches = gems::colourCount * perKey;
constexpr int firstLaterSwatch = gemSwatches + otherKinds.size();
constexpr int swatchCount = firstLaterSwatch + laterSamples.size();

} // namespace

std::vector<Swatch> GemsPalette::swatches() {
    std::vector<Swatch> swatches;
    swatches.reserve(swatchCount);
    for (int index = 0; index < swatchCount; ++index)
        swatches.push_back(
            swatchOf(sampleOf({index}), index < firstLaterSwatch ? index / perKey + 1 : 0));
    return swatches;
}

Piece GemsPalette::sampleOf(Brush brush) {
    if (brush.swatch < gemSwatches)
        return {gemKinds[brush.swatch % perKey], static_cast<gems::Colour>(brush.swatch / perKey)};
    Piece sample = brush.swatch < firstLaterSwatch ? Piece{otherKinds[brush.swatch - gemSwatches]}
                                                   : laterSamples[brush.swatch - firstLaterSwatch];
    if (const int largest = traitsOf(sample.kind).largestNumber; largest > 0)
        sample.movesLeft = static_cast<std::uint8_t>(brush.amountUpTo(largest));
    if (sample.ice > 0)
        sample.ice = static_cast<std::uint8_t>(brush.amountUpTo(gems::thickestIce));
    return sample;
}

Piece GemsPalette::drawnOver(Piece cell, Brush brush) {
    Piece sample = sampleOf(brush);
    if (sample.ice > 0) {
        cell.ice = cell.kind == Kind::Hole ? 0 : sample.ice;
    } else if (sample.chained) {
        cell.chained = cell.canBeChained();
    } else if (sample.kind == Kind::TimeGem) {
        sample.ice = cell.ice;
        cell = cell.isGem() ? cell : sample;
        cell.kind = Kind::TimeGem;
    } else {
        sample.ice = sample.kind == Kind::Hole ? 0 : cell.ice;
        cell = sample;
    }
    return cell;
}

Brush GemsPalette::brushFor(Piece cell, Brush current) {
    // For an empty or random cell, pick its chain or ice if it has any.
    const bool blank = cell.kind == Kind::Dealt || cell.kind == Kind::Empty;
    Piece wanted{cell.kind, cell.kind == Kind::TimeGem ? laterSamples.back().colour : cell.colour,
                 cell.movesLeft};
    if (blank && (cell.chained || cell.ice > 0))
        wanted = cell.chained ? Piece{.chained = true} : Piece{.ice = cell.ice};
    const int number = wanted.movesLeft + wanted.ice;
    const int amount = number > 0 ? number : current.amount;
    for (int swatch = 0; swatch < swatchCount; ++swatch)
        if (sampleOf({swatch, amount}) == wanted)
            return {swatch, amount};
    return current;
}

Swatch GemsPalette::swatchOf(Piece sample, int key) {
    if (sample.ice > 0)
        return {key, tr("Ice"),
                tr("Lies under any piece, in one or two layers. The eraser removes it."), false,
                gems::thickestIce};
    if (sample.chained)
        return {key, tr("Chains"), tr("Hold a gem in place until a line or a blast frees it.")};
    const QString colour = nameOf(sample.colour);
    switch (sample.kind) {
    case Kind::Gem:
        //: In these, %1 is a colour.
        return {key, tr("Gem: %1").arg(colour),
                tr("Three or more of one colour in a line are removed.")};
    case Kind::Bomb:
        return {key, tr("Bomb gem: %1").arg(colour),
                tr("When removed, it blasts the squares around it.")};
    case Kind::Cross:
        return {key, tr("Cross gem: %1").arg(colour),
                tr("When removed, it blasts its row and its column.")};
    case Kind::Prism:
        return {key, tr("Prism"), tr("Swapped with a piece, it takes all of that kind.")};
    case Kind::Rock: return {key, tr("Rock"), tr("Only a blast or a prism removes it.")};
    case Kind::Timer:
        return {key, tr("Timer"), tr("Blasts the squares around it after this many moves."), false,
                gems::longestTimer};
    case Kind::Dealt: return {key, tr("Random gem"), tr("Gets its colour when the game starts.")};
    case Kind::Hole: return {key, tr("Hole"), tr("Not part of the board: pieces fall past it.")};
    case Kind::Crate:
        return {key, tr("Crate"),
                tr("It never falls. It breaks after this many lines beside it or blasts."), false,
                gems::mostHits};
    case Kind::Moss:
        return {key, tr("Moss"),
                tr("It never falls. It grows over a gem after each move that clears no moss.")};
    case Kind::Relic:
        return {key, tr("Relic"), tr("Survives blasts, and is collected at the bottom.")};
    case Kind::Earth:
        //: Soil.
        return {key, tr("Earth"),
                tr("It never falls. It breaks after this many lines beside it or blasts."), false,
                gems::mostHits};
    case Kind::Treasure:
        return {key, tr("Treasure"),
                tr("It never falls. A line beside it or a blast digs it out.")};
    case Kind::TimeGem:
        return {key, tr("Time gem"),
                tr("Gives a gem a clock, which adds five seconds to a time limit.")};
    case Kind::Empty: break;
    }
    return {key, tr("Empty square"), tr("Pieces above it fall into it.")};
}

} // namespace serpentine
