#include "resources/files/shared_games.h"

#include "core/base/limits.h"
#include "core/base/text_document.h"
#include "core/session/replay_text.h"
#include "resources/files/replay_file.h"
#include "resources/files/shared_text.h"
#include "resources/files/words/messages.h"
#include "resources/sharing/board_code.h"

namespace serpentine {
namespace {

bool isReplayText(std::string_view text) {
    return formatNameOf(text) == replaySuffix.data();
}

/// A text in one of our formats is no message, even if its title looks like a code.
Result<std::vector<std::string>> codedTextsIn(const std::string& text) {
    if (!formatNameOf(text).empty())
        return std::vector<std::string>();
    return textsOfCodesIn(QString::fromStdString(text));
}

/// In a code, one replay follows the other.
std::vector<std::string_view> replayTextsIn(std::string_view text) {
    constexpr std::string_view opening = "\nserpentine: replay ";
    std::vector<std::string_view> texts;
    for (auto end = text.find(opening);
         end != std::string_view::npos && texts.size() < limits::packBoards;
         end = text.find(opening)) {
        texts.push_back(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
    }
    texts.push_back(text);
    return texts;
}

} // namespace

bool holdsGames(const std::string& text) {
    const auto coded = codedTextsIn(text);
    return isReplayText(text) || (coded && std::ranges::any_of(*coded, isReplayText));
}

bool fileHoldsGames(const QString& path) {
    if (isReplayFile(path))
        return true;
    const auto text = readSharedText(path, limits::replayFileBytes);
    return text && holdsGames(*text);
}

Result<Recordings, QString> gamesIn(const std::string& text) {
    const auto coded = codedTextsIn(text);
    if (!coded)
        return describe(coded.error());
    std::vector<std::string_view> texts;
    for (const std::string& payload : *coded)
        if (isReplayText(payload))
            std::ranges::copy(replayTextsIn(payload), std::back_inserter(texts));
    if (texts.size() > limits::packBoards)
        return describe(Fault{
            FaultCode::TooMany, 0, {replaySuffix.data(), std::to_string(limits::packBoards)}});
    if (texts.empty())
        texts.emplace_back(text);

    Recordings games;
    for (const std::string_view replay : texts) {
        auto recording = parseReplay(replay);
        if (!recording)
            return describe(recording.error());
        games.push_back(*std::move(recording));
    }
    return games;
}

Result<Recordings, QString> openGames(const QString& path) {
    const auto text = readSharedText(path, limits::replayFileBytes);
    return text ? gamesIn(*text) : text.error();
}

Result<Code, QString> resultCode(const Recordings& games) {
    std::string text;
    for (const Recording& game : games) {
        const auto replay = replayFileText(game);
        if (!replay)
            return replay.error();
        text += *replay;
    }
    return sendableCodeOf(text);
}

} // namespace serpentine
