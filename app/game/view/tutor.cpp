#include "app/game/view/tutor.h"

#include "core/session/session.h"

namespace serpentine {
namespace {

constexpr QLatin1StringView introductionId{"introduction"};
constexpr std::size_t inputsOfALesson = 3;
/// How long a lesson stays up in a real-time game. This amounts to several seconds.
constexpr std::int64_t ticksOfALesson = 60;

} // namespace

Tutor::Tutor(const GameInfo& game, Stage& stage, Roster& roster)
    : game_(game.id), waiting_(game.help()), session_(stage.session()), stage_(stage),
      roster_(roster) {
    waiting_.first().id = introductionId;
    waiting_.removeIf([this](const HelpTopic& topic) {
        return topic.id.isEmpty() || roster_.current().marks.contains(markOf(topic));
    });
}

Tutor::~Tutor() {
    if (lesson_ && hasRunItsCourse())
        dismiss();
}

std::optional<HelpTopic> Tutor::follow() {
    if (lesson_ && hasRunItsCourse())
        dismiss();
    if (!lesson_ && !waiting_.isEmpty() && !session_.isOver())
        beginNext();
    // Rebuild the text, since it names controls and the player may have switched to a pad.
    if (lesson_ && lesson_->id == introductionId)
        lesson_->text = stage_.guide().introduction();
    return lesson_;
}

void Tutor::dismiss() {
    if (const auto learnt = std::exchange(lesson_, std::nullopt))
        roster_.award({{markOf(*learnt), 1}});
}

QString Tutor::markOf(const HelpTopic& topic) const {
    return "lessons/" + game_ + '/' + topic.id;
}

bool Tutor::hasRunItsCourse() const {
    const std::size_t inputs = session_.inputs().size() - inputsBefore_;
    // A lesson that appeared on the last move was hardly seen, so it is kept for another game.
    if (session_.isOver())
        return inputs > 0;
    if (session_.traits().realTime)
        return session_.ticks() - ticksBefore_ >= ticksOfALesson;
    return inputs >= (lesson_->id == introductionId ? 1 : inputsOfALesson);
}

void Tutor::beginNext() {
    const QStringList onShow = stage_.guide().visibleTopics() << introductionId;
    const auto next = std::ranges::find_if(
        waiting_, [&onShow](const HelpTopic& topic) { return onShow.contains(topic.id); });
    if (next == waiting_.end())
        return;
    lesson_ = waiting_.takeAt(next - waiting_.begin());
    inputsBefore_ = session_.inputs().size();
    ticksBefore_ = session_.ticks();
    if (lesson_->id == introductionId)
        stage_.guide().showFirstMove();
}

} // namespace serpentine
