#include "app/screens/share/share_dialog.h"

#include "app/data/history/assistance.h"
#include "app/game/replay/clip_maker.h"
#include "app/screens/share/postcard_view.h"
#include "app/ui/button.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/file_names.h"
#include "resources/files/share_warnings.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"
#include "resources/theme/cards.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QStandardPaths>

namespace serpentine {

ShareDialog::ShareDialog(QWidget& window)
    : QDialog(&window), view_(new PostcardView), warning_(new QLabel), status_(new QLabel),
      message_(new Button("copyMessage", tr("Copy Message"), tones::green)),
      picture_(new Button("savePicture", tr("Picture"), tones::slate, Symbol::Photo)),
      //: A short moving picture of a game.
      clip_(new Button("saveClip", tr("Clip"), tones::slate, Symbol::Play)),
      file_(new Button("saveFile", tr("File"), tones::slate, Symbol::Save)) {
    setWindowTitle(tr("Share"));
    setAttribute(Qt::WA_DeleteOnClose);
    const qreal scale = scaleFor(window.size());
    setFont(readingFont(window.font(), 1.1 * scale));
    view_->setMinimumSize(QSize(480, 270) * scale);
    warning_->setObjectName("warning");
    warning_->setFont(headingFont(font(), 1));
    status_->setObjectName("status");
    for (QLabel* label : {warning_, status_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    status_->setText(tr("Getting it ready…"));
    picture_->setAccessibleName(tr("Save a picture that has the game in it"));
    clip_->setAccessibleDescription(tr("A short moving picture of the game"));
    file_->setAccessibleName(tr("Save a file"));
    auto* close = new Button("close", tr("Close"), tones::slate);

    auto* buttons = new QHBoxLayout;
    for (Button* button : {picture_, clip_, file_, close}) {
        button->setEnabled(button == close);
        buttons->addWidget(button, 1);
    }
    message_->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(view_, 1);
    layout->addWidget(warning_);
    layout->addWidget(status_);
    layout->addWidget(message_);
    layout->addLayout(buttons);
    warning_->hide();
    clip_->hide();

    connect(message_, &Button::clicked, this, &ShareDialog::copyMessage);
    connect(picture_, &Button::clicked, this, [this] {
        save("png", std::bind_front(&Postcard::save, parcel_->card, *parcel_->code));
    });
    connect(file_, &Button::clicked, this, [this] { save(parcel_->suffix, parcel_->saveFile); });
    connect(close, &Button::clicked, this, &QDialog::reject);
    // The dialog is deleted only later, by when a clip might have been written.
    connect(this, &QDialog::finished, this, &ShareDialog::stopClip);
    resize(QSize(640, 550) * scale);
    open();
}

ShareDialog::ShareDialog(const BoardOrPack& content, QWidget& window) : ShareDialog(window) {
    offer(Parcel::of(content));
    job_.start(std::bind_front(warningsBeforeSharing, content),
               std::bind_front(&ShareDialog::warn, this));
}

ShareDialog::ShareDialog(Recordings games, const Catalogue& catalogue, const ClipSource& clips,
                         QWidget& window)
    : ShareDialog(window) {
    job_.start(
        verifierOf(std::move(games), catalogue), [this, &catalogue, clips](PlayedGames played) {
            std::erase_if(played, std::not_fn(&PlayedGame::isTrue));
            if (played.empty())
                return say(tr("There is no saved game to send. Play again, and then share it."));
            offer(Parcel::of(played, catalogue));
            if (played.size() == 1)
                offerClip(played.front(), catalogue, clips);
        });
}

ShareDialog::~ShareDialog() = default;

void ShareDialog::offer(Parcel parcel) {
    parcel_ = std::move(parcel);
    view_->setCard(parcel_->card);
    setAccessibleDescription(Prose::paragraph(parcel_->lines));
    const bool hasCode = static_cast<bool>(parcel_->code);
    message_->setEnabled(hasCode);
    picture_->setEnabled(hasCode);
    file_->setEnabled(true);
    (hasCode ? message_ : file_)->setFocus();
    status_->setText(hasCode ? tr("Send it to a friend as a message, a picture or a file.")
                             : parcel_->code.error());
}

void ShareDialog::say(const QString& words) {
    status_->setText(words);
    announce(*this, words);
}

void ShareDialog::warn(const QStringList& warnings) {
    if (warnings.isEmpty())
        return;
    constexpr int mostShown = 3;
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, Theme::of(palette()).danger);
    warning_->setPalette(colours);
    warning_->setText(
        Prose::paragraph(warnings.mid(0, mostShown) << tr("The editor can show you why.")));
    warning_->show();
    announce(*this, warning_->text());
}

void ShareDialog::copyMessage() {
    QGuiApplication::clipboard()->setText(parcel_->message());
    say(tr("Copied! Now paste it into a chat or an email."));
}

void ShareDialog::askForPath(const QString& suffix, const PathChosen& done) {
    askWhereToSave(*this,
                   {tr("Share"), QStandardPaths::writableLocation(QStandardPaths::HomeLocation),
                    fileStem(parcel_->card.title), suffix, "*." + suffix},
                   done);
}

void ShareDialog::save(const QString& suffix,
                       const std::function<WriteResult(const QString&)>& write) {
    askForPath(suffix, [this, write](const QString& path) {
        report(path, write(path), tr("Saved “%1”. In a chat, send it as a file."));
    });
}

void ShareDialog::report(const QString& path, const WriteResult& saved, const QString& news) {
    const QString name = QFileInfo(path).fileName();
    if (saved)
        say(news.arg(name));
    else
        showWarning(*this, tr("“%1” could not be saved.").arg(name), saved.error());
}

void ShareDialog::offerClip(const PlayedGame& game, const Catalogue& catalogue,
                            const ClipSource& source) {
    const auto day = dayOf(summaryOf(game).table);
    if (day && *day >= source.today) {
        status_->setText(
            Prose::paragraph({status_->text(), tr("A Daily gets its clip once its day is over.")}));
        return;
    }
    if (parcel_->code)
        status_->setText(tr("Send it to a friend as a message, a picture, a clip or a file."));
    clip_->setEnabled(true);
    clip_->show();
    const auto start = [this, &catalogue, source, recording = game.recording](const QString& path) {
        makeClip(std::make_unique<ClipMaker>(
                     ClipMaker::Order{recording, source.position, parcel_->byline, path}, catalogue,
                     source.settings),
                 path);
    };
    connect(clip_, &Button::clicked, this, [this, start] {
        if (!clipMaker_)
            return askForPath("gif", start);
        stopClip();
        say(tr("No clip was saved."));
    });
}

void ShareDialog::makeClip(std::unique_ptr<ClipMaker> maker, const QString& path) {
    clipMaker_ = std::move(maker);
    clip_->setText(tr("Stop"));
    clip_->setSymbol(Symbol::Pause);
    say(tr("Making the clip…"));
    connect(clipMaker_.get(), &ClipMaker::progressed, this,
            [this](int percent) { status_->setText(tr("Making the clip… %L1%").arg(percent)); });
    connect(clipMaker_.get(), &ClipMaker::finished, this, [this, path](const WriteResult& saved) {
        // Later, because this is its own signal.
        clipMaker_.release()->deleteLater();
        stopClip();
        status_->setText(tr("No clip was saved."));
        report(path, saved, tr("Saved “%1”. Drop it into a chat, and it plays."));
        if (saved)
            Q_EMIT clipSaved();
    });
}

void ShareDialog::stopClip() {
    clipMaker_.reset();
    clip_->setText(tr("Clip"));
    clip_->setSymbol(Symbol::Play);
}

} // namespace serpentine
