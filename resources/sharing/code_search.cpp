#include "resources/sharing/code_search.h"

#include "core/base/limits.h"
#include "resources/sharing/board_code.h"
#include "resources/sharing/code_words.h"
#include "resources/sharing/message_lines.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <set>
#include <span>

namespace serpentine {
namespace {

/// A title and an author's name can begin like a code 80 times between them.
constexpr int mostStarts = 200;
/// So few that the checksum lets a wrong guess pass for one damaged code in a million.
constexpr int mostGuesses = 4000;
/// A start that breaks off within its frame is more likely a word in a title.
constexpr int mostGuessesAfterAStub = 64;
/// For a whole message, in characters that are copied or unpacked.
constexpr std::int64_t mostWork = 4 * limits::packFileBytes;
constexpr std::int64_t workPerWord = 16;

bool isMisread(const Result<std::string>& text) {
    return !text &&
           (text.error().code == FaultCode::CodeCut || text.error().code == FaultCode::CodeAltered);
}

/// Puts one code together from the words that follow its start. It guesses which of them belong to
/// the code, and the checksum judges each guess.
class CodeJoiner {
public:
    /// `start` is the code up to the end of the word `first`.
    CodeJoiner(std::span<const CodeWord> words, std::ptrdiff_t first, std::string start,
               std::int64_t& work)
        : words_(words), first_(first), start_(std::move(start)), work_(work) {}

    Result<std::string> read() {
        auto text = decoded([](std::ptrdiff_t) { return true; });
        // The lines of a very regular board's code may repeat.
        if (isMisread(text))
            text = decoded([this](std::ptrdiff_t at) { return wordAt(at).odds > 0; });
        if (isMisread(text))
            text = decodedAsLikely();
        if (isMisread(text))
            text = searched(start_.size() < codeFrameSize ? mostGuessesAfterAStub : mostGuesses);
        if (!isMisread(text))
            return text;
        const Fault fault = decodedAsLikely().error();
        return seemsMixedUp(fault) ? Fault{FaultCode::CodeMixedUp} : fault;
    }

    std::string frame() const { return digits_.substr(0, codeFrameSize); }

private:
    const CodeWord& wordAt(std::ptrdiff_t at) const { return words_[static_cast<std::size_t>(at)]; }

    bool isLikely(std::ptrdiff_t at) const {
        return wordAt(at).odds > 0 && wordAt(at).earlier < first_;
    }

    Result<std::string> decodedAsLikely() {
        return decoded(std::bind_front(&CodeJoiner::isLikely, this));
    }

    /// Joins the words that `belongs` picks, until the code is whole or another one begins.
    template <typename Pick>
    Result<std::string> decoded(const Pick& belongs) {
        digits_ = start_;
        hasGap_ = false;
        std::ptrdiff_t last = first_;
        std::size_t length = 0;
        for (end_ = first_ + 1; end_ < std::ssize(words_); ++end_) {
            if (length == 0 && digits_.size() >= codeFrameSize)
                length = codeLength(digits_);
            if (length > 0 && (digits_.size() >= length || length > limits::packFileBytes / 2))
                break;
            const CodeWord& word = wordAt(end_);
            if (word.text.size() >= codeFrameSize && word.text.starts_with(codeMark)) {
                // A chat may show the start of this code again, above an answer to it.
                if (!word.text.starts_with(frame()))
                    break;
            } else if (belongs(end_)) {
                digits_ += word.text;
                hasGap_ = hasGap_ || end_ > last + 1 || word.line > wordAt(last).line + 1;
                last = end_;
            }
        }
        auto text = textOfCode(digits_);
        work_ += std::ssize(digits_) + workPerWord * (end_ - first_);
        if (text)
            work_ += std::ssize(*text);
        else if (text.error().code == FaultCode::CodeTooLarge)
            work_ += limits::packFileBytes;
        return text;
    }

    /// The words that the last guess is least sure about, each after its sureness, in that order.
    std::vector<std::pair<int, std::ptrdiff_t>> doubts() const {
        constexpr std::ptrdiff_t wordsBeyond = 30;
        constexpr std::size_t most = 200;
        std::vector<std::pair<int, std::ptrdiff_t>> found;
        for (auto at = first_ + 1; at < std::min(end_ + wordsBeyond, std::ssize(words_)); ++at)
            if (wordAt(at).earlier < first_)
                found.emplace_back(std::abs(wordAt(at).odds) + 1, at);
        std::ranges::sort(found);
        found.resize(std::min(found.size(), most));
        return found;
    }

    /// Overturns sets of doubts, from the least sure set upwards. Each set leads to two others: one
    /// with the next doubt added, and one with that doubt in place of its last.
    Result<std::string> searched(int tries) {
        using Guess = std::pair<int, std::vector<std::size_t>>;
        const auto doubted = doubts();
        std::priority_queue<Guess, std::vector<Guess>, std::greater<>> guesses;
        if (!doubted.empty())
            guesses.push({doubted.front().first, {0}});
        std::vector<char> picks(words_.size());
        for (std::ptrdiff_t at = first_; at < std::ssize(words_); ++at)
            picks[at] = isLikely(at) ? 1 : 0;
        work_ += workPerWord * std::ssize(words_);
        const auto overturn = [&](const std::vector<std::size_t>& set) {
            for (const std::size_t doubt : set)
                picks[doubted[doubt].second] ^= 1;
        };
        // Half of the work is kept for the codes that need no search.
        for (; tries > 0 && !guesses.empty() && work_ < mostWork / 2; --tries) {
            auto [sureness, set] = guesses.top();
            guesses.pop();
            overturn(set);
            if (auto text = decoded([&picks](std::ptrdiff_t at) { return picks[at] != 0; });
                !isMisread(text))
                return text;
            overturn(set);
            const std::size_t next = set.back() + 1;
            if (next == doubted.size())
                continue;
            set.push_back(next);
            guesses.emplace(sureness + doubted[next].first, set);
            set.erase(set.end() - 2);
            guesses.emplace(sureness + doubted[next].first - doubted[next - 1].first, set);
        }
        return Fault{FaultCode::CodeAltered};
    }

    /// Whether the last guess failed although all the parts are there: after the start, or above
    /// it.
    bool seemsMixedUp(const Fault& fault) const {
        if (fault.code != FaultCode::CodeCut)
            return hasGap_;
        std::size_t found = digits_.size();
        for (const CodeWord& word : words_.first(static_cast<std::size_t>(first_))) {
            if (word.text.starts_with(codeMark) && word.text.size() >= codeFrameSize)
                return false; // What stands above is another code's.
            found += word.odds > 0 && word.earlier < 0 ? word.text.size() : 0;
        }
        return digits_.size() >= codeFrameSize && found >= codeLength(digits_) &&
               found >= digits_.size() + codeFrameSize;
    }

    std::span<const CodeWord> words_;
    std::ptrdiff_t first_;
    std::string start_;
    std::int64_t& work_;
    // The last guess:
    std::string digits_;
    std::ptrdiff_t end_ = 0;
    bool hasGap_ = false;
};

/// HTML and quoted-printable escapes have letters and digits, which would be read as code.
QString withoutEscapes(const QStringList& lines) {
    static const auto escapes = pattern(R"(&(gt|nbsp|shy);|<wbr ?/?>|=(20|0D|0A))");
    return lines.join(u'\n').remove(escapes);
}

bool endsInQuotation(QStringView before) {
    static const auto mark = pattern(R"(["“”„«»‘「])");
    const QStringView near =
        before.last(std::min<qsizetype>(before.size(), qsizetype{5} * limits::textCharacters));
    const QString line = near.sliced(near.lastIndexOf(u'\n') + 1).toString();
    return line.contains(mark) || hasFreeText(line);
}

/// Each code comes with its frame. A reply may quote a code, whole or in part.
std::vector<FoundCode> bestOf(std::vector<std::pair<std::string, FoundCode>> codes) {
    auto best = FoundCode::Kind::Doubtful;
    std::set<std::string> whole;
    for (const auto& [frame, code] : codes) {
        best = std::min(best, code.kind);
        if (code.text)
            whole.insert(frame);
    }
    std::vector<FoundCode> kept;
    std::set<std::string> given;
    for (auto& [frame, code] : codes) {
        const auto isOfFrame = [&, &frame = frame](const auto& other) {
            return other.first == frame && other.second.kind == best;
        };
        if (std::ranges::any_of(codes, isOfFrame) && (code.text || !whole.contains(frame)) &&
            given.insert(frame).second)
            kept.push_back(std::move(code));
    }
    return kept;
}

} // namespace

Result<std::vector<FoundCode>> codesIn(const QStringList& lines) {
    const QString message = withoutEscapes(lines);
    qsizetype at = findCode(message);
    if (at < 0)
        return std::vector<FoundCode>();
    const std::string characters = message.toLatin1().toStdString();
    const std::vector<CodeWord> all = codeWordsOf(characters);
    std::vector<std::pair<std::string, FoundCode>> codes;
    for (std::int64_t work = 0; at >= 0; at = findCode(message, at + 1)) {
        if (codes.size() == mostStarts || work > mostWork)
            return Fault{FaultCode::TooMany, 0, {"codes", std::to_string(codes.size())}};
        const char* version = &characters[characters.find_first_of("123456789", at)];
        const auto word =
            std::ranges::upper_bound(all, version, {},
                                     [](const CodeWord& each) { return each.text.data(); }) -
            1;
        const std::string start =
            std::string(codeMark).append(word->text.substr(version - word->text.data()));
        CodeJoiner joiner(all, word - all.begin(), start, work);
        FoundCode code{.line = word->line, .text = joiner.read()};
        if (!code.text)
            code.text = Fault{code.text.error().code, code.line, code.text.error().values};
        // Within a long code, a few characters may happen to spell the start of one.
        const bool beginsWord = word->text.data() == &characters[at];
        if (!code.text && (start.size() < codeFrameSize || !beginsWord))
            code.kind = FoundCode::Kind::Doubtful;
        else if (endsInQuotation(QStringView(message).first(at)))
            code.kind = code.text ? FoundCode::Kind::Quoted : FoundCode::Kind::Doubtful;
        codes.emplace_back(joiner.frame(), std::move(code));
    }
    return bestOf(std::move(codes));
}

Result<std::vector<std::string>> textsOfCodesIn(const QString& message) {
    const auto lines = messageLines(message);
    auto codes = lines ? codesIn(*lines) : lines.error();
    if (!codes)
        return codes.error();
    std::vector<std::string> texts;
    for (FoundCode& code : *codes) {
        if (code.text)
            texts.push_back(*std::move(code.text));
        else if (code.kind == FoundCode::Kind::Sure)
            return code.text.error();
    }
    return texts;
}

} // namespace serpentine
