#include "core/session/replay_text.h"

#include "core/base/field_reader.h"
#include "core/base/limits.h"
#include "core/session/games.h"

#include <algorithm>

namespace serpentine {
namespace {

constexpr TextFormat replayFormat{"replay", 3, "inputs"};
constexpr std::string_view boardKey = "board";
constexpr std::size_t mostOptions = 64;
constexpr auto partnerKeys =
    std::to_array<std::string_view>({"player-2", "player-3", "player-4", "player-5", "player-6"});
constexpr auto lookKeys =
    std::to_array<std::string_view>({"look", "look-2", "look-3", "look-4", "look-5", "look-6"});

/// One text for each seat, without the empty ones at the end.
std::vector<std::string> takeSeats(FieldReader& fields, std::span<const std::string_view> keys) {
    std::vector<std::string> texts;
    for (const std::string_view key : keys)
        texts.push_back(fields.text(key));
    while (!texts.empty() && texts.back().empty())
        texts.pop_back();
    return texts;
}

std::string nameLine(std::string_view key, const std::string& name) {
    return name.empty() ? name : fieldLine(key, firstCharacters(name, limits::textCharacters));
}

std::string seatLines(std::span<const std::string_view> keys, std::span<const std::string> texts) {
    std::string lines;
    for (std::size_t seat = 0; seat < std::min(keys.size(), texts.size()); ++seat)
        lines += nameLine(keys[seat], texts[seat]);
    return lines;
}

void readOptions(FieldReader& fields, Setup& setup) {
    for (const Field& field : fields.takeAll("option")) {
        if (characterCount(field.value) > limits::textCharacters)
            return fields.refuse({FaultCode::TextTooLong,
                                  field.line,
                                  {field.key, std::to_string(limits::textCharacters)}});
        if (setup.options.size() == mostOptions)
            return fields.refuse(
                {FaultCode::TooMany, field.line, {field.key, std::to_string(mostOptions)}});
        const std::size_t equals = field.value.find('=');
        const std::string key = lowerCased(trimmed(field.value.substr(0, equals)));
        if (equals == std::string_view::npos || key.empty())
            return fields.refuse({FaultCode::BadValue,
                                  field.line,
                                  {field.key, excerpt(field.value), "speed = fast"}});
        if (!setup.options.emplace(key, lowerCased(trimmed(field.value.substr(equals + 1)))).second)
            return fields.refuse({FaultCode::RepeatedKey, field.line, {key}});
    }
}

Result<Recording> readHeader(FieldReader fields) {
    for (const std::string_view key : {"game", "mode", "seed", "ticks", "score"})
        fields.require(key);

    Recording recording;
    Setup& setup = recording.setup;
    if (const auto game = fields.choice<std::size_t>("game", gameNames))
        setup.game = gameNames[*game];
    setup.rulesVersion = fields.number<int>("rules", 1).value_or(1);
    setup.mode = lowerCased(fields.text("mode"));
    setup.seed = fields.number<std::uint64_t>("seed").value_or(0);
    readOptions(fields, setup);
    recording.player = fields.text("player");
    recording.pack = fields.text("pack");
    recording.partners = takeSeats(fields, partnerKeys);
    for (const std::string& look : takeSeats(fields, lookKeys))
        recording.looks.push_back(lowerCased(look));
    recording.ticks = fields.number<std::int64_t>("ticks", 0, limits::replayTicks).value_or(0);
    recording.score = fields.number<std::int64_t>("score").value_or(0);
    recording.checksum = fields.number<std::uint64_t>("checksum");
    if (const auto valid = fields.finish(); !valid)
        return valid.error();
    return recording;
}

/// The input on this line, which must come after those that the recording has so far.
Result<Input> readInput(const Line& line, const Recording& recording) {
    if (recording.inputs.size() == limits::replayInputs)
        return Fault{
            FaultCode::TooMany, line.number, {"inputs", std::to_string(limits::replayInputs)}};
    const auto parts = words(line.text, 3);
    const auto tick = parts.size() == 2 ? parseNumber<std::int64_t>(parts[0]) : std::nullopt;
    if (!tick || line.text.size() > limits::textCharacters)
        return Fault{FaultCode::BadValue, line.number, {"inputs", excerpt(line.text), "12 c3-c4"}};
    if (*tick < 0 || *tick > recording.ticks)
        return Fault{FaultCode::OutOfRange,
                     line.number,
                     {"tick", std::to_string(*tick), "0", std::to_string(recording.ticks)}};
    if (!recording.inputs.empty() && *tick < recording.inputs.back().tick)
        return Fault{FaultCode::InputsUnsorted, line.number, {std::to_string(*tick)}};
    const std::string text = lowerCased(parts[1]);
    const auto [seat, name] = parseAction(text);
    return Input{*tick, std::string(name), seat};
}

bool opensBoard(std::string_view line) {
    return line.ends_with(':') && lowerCased(trimmed(line.substr(0, line.size() - 1))) == boardKey;
}

} // namespace

Result<Recording> parseReplay(std::string_view text) {
    auto document = splitDocument(text, replayFormat);
    if (!document)
        return document.error();
    auto recording = readHeader(FieldReader(std::move(document->fields)));
    if (!recording)
        return recording;

    while (const auto line = document->body.next()) {
        if (opensBoard(line->text)) {
            // Normalise the board's text, so that an untidy copy gives the same recording.
            const LineReader& lines = document->body;
            auto board =
                gameNamed(recording->setup.game)->tidyBoard(lines.rest(), lines.nextNumber());
            if (!board) {
                Fault fault = board.error();
                // A fault in the board as a whole points at the line that opens it.
                fault.line = std::max(fault.line, line->number);
                return fault;
            }
            recording->setup.board = *std::move(board);
            return recording;
        }
        auto input = readInput(*line, *recording);
        if (!input)
            return input.error();
        recording->inputs.push_back(*std::move(input));
    }
    return Fault{FaultCode::MissingKey, 0, {std::string(boardKey)}};
}

std::string replayText(const Recording& recording) {
    const Setup& setup = recording.setup;
    std::string text = formatLine(replayFormat);
    text += fieldLine("game", setup.game);
    text += fieldLine("rules", std::to_string(setup.rulesVersion));
    text += fieldLine("mode", setup.mode);
    for (const auto& [key, value] : setup.options)
        text += fieldLine("option", key + " = " + value);
    text += fieldLine("seed", std::to_string(setup.seed));
    text += nameLine("pack", recording.pack) + nameLine("player", recording.player);
    text += seatLines(partnerKeys, recording.partners) + seatLines(lookKeys, recording.looks);
    text += fieldLine("ticks", std::to_string(recording.ticks));
    text += fieldLine("score", std::to_string(recording.score));
    if (recording.checksum)
        text += fieldLine("checksum", std::to_string(*recording.checksum));

    text += fieldLine(replayFormat.bodyKey, {});
    for (const Input& input : recording.inputs)
        text += std::to_string(input.tick) + ' ' + actionText({input.seat, input.action}) + '\n';
    return text + fieldLine(boardKey, {}) + setup.board;
}

} // namespace serpentine
