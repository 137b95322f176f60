#include "app/screens/settings/settings_dialog.h"

#include "app/game/history/history_commands.h"
#include "app/screens/settings/backup_page.h"
#include "app/screens/settings/keys_page.h"
#include "app/settings/language.h"
#include "app/ui/choice_box.h"
#include "resources/dialogs/message_box.h"
#include "resources/theme/faces.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>

namespace serpentine {
namespace {

QFormLayout* newForm() {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins(8, 12, 8, 4);
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(4);
    return form;
}

} // namespace

SettingsDialog::SettingsDialog(Settings& settings, std::function<QList<Page>()> gamePages,
                               QWidget* parent)
    : QDialog(parent), settings_(settings), gamePages_(std::move(gamePages)), tabs_(new QTabWidget),
      reset_(new QPushButton),
      history_(new HistoryCommands(settings.roster().saves().keeper(), settings.roster(), this)) {
    connect(history_, &HistoryCommands::finished, this,
            [this](const QString& report) { backupReport_ = report; });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(reset_, QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reset_, &QPushButton::clicked, this, [this] {
        showQuestion(*this, {tr("Put every setting back as it was at first, the keys too?")},
                     {{tr("Cancel"), QMessageBox::RejectRole},
                      {tr("Reset Settings"), QMessageBox::AcceptRole,
                       [this] { settings_.restoreDefaults(); }}});
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs_);
    layout->addWidget(buttons);
    // Otherwise Enter would restore the defaults.
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    tabs_->setUsesScrollButtons(false);
    fillPages();
    tabs_->setFocus();
}

void SettingsDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        fillPages();
    QDialog::changeEvent(event);
}

void SettingsDialog::fillPages() {
    const int current = tabs_->currentIndex();
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    while (tabs_->count() > 0)
        delete tabs_->widget(0);

    setWindowTitle(tr("Settings"));
    reset_->setText(tr("Reset Settings"));
    tabs_->setAccessibleName(tr("Settings"));
    tabs_->addTab(generalPage(), tr("General"));
    for (const Page& page : gamePages_())
        tabs_->addTab(choicesPage(page.choices), page.title);
    //: Of the keyboard.
    tabs_->addTab(new KeysPage(settings_), tr("Keys"));
    tabs_->addTab(soundPage(), tr("Sound"));
    tabs_->addTab(new BackupPage(*history_, backupReport_), tr("Backup"));
    tabs_->setCurrentIndex(current);
    // The pages are created after the dialog's buttons, but must precede them in the Tab order.
    QWidget* previous = tabs_;
    for (int page = 0; page < tabs_->count(); ++page)
        for (QWidget* control :
             tabs_->widget(page)->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if ((control->focusPolicy() & Qt::TabFocus) != 0)
                setTabOrder(std::exchange(previous, control), control);
    if (auto* successor = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
        successor->setFocus();
}

QWidget* SettingsDialog::generalPage() {
    // Each language is listed in its own letters.
    for (const QString& code : Language::codes())
        faces::addBundledFor(QLocale(code));
    QFormLayout* form = newForm();
    for (const Choice& choice :
         {Settings::languageChoice(), Settings::themeChoice(), Settings::animationChoice()})
        form->addRow(choice.label, new ChoiceBox(choice, settings_));
    form->addRow(
        checkBox(tr("Reduce motion"), &Settings::reducedMotion, &Settings::setReducedMotion));
    return form->parentWidget();
}

QWidget* SettingsDialog::choicesPage(const QList<Choice>& choices) {
    QFormLayout* form = newForm();
    for (const Choice& choice : choices)
        form->addRow(choice.label, new ChoiceBox(choice, settings_));
    return form->parentWidget();
}

QWidget* SettingsDialog::soundPage() {
    QFormLayout* form = newForm();
    form->addRow(tr("Sound volume"),
                 slider(&Settings::volume, &Settings::setVolume, &SettingsDialog::volumeChosen));
    form->addRow(Settings::musicChoice().label, new ChoiceBox(Settings::musicChoice(), settings_));
    form->addRow(tr("Music volume"), slider(&Settings::musicVolume, &Settings::setMusicVolume,
                                            &SettingsDialog::musicVolumeChosen));
    form->addRow(checkBox(tr("Mute"), &Settings::muted, &Settings::setMuted));
    return form->parentWidget();
}

QSlider* SettingsDialog::slider(int (Settings::*get)() const, void (Settings::*set)(int),
                                void (SettingsDialog::*chosen)()) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setTracking(false);
    const auto showValue = [this, slider, get] { slider->setValue((settings_.*get)()); };
    showValue();
    connect(&settings_, &Settings::changed, slider, showValue);
    connect(slider, &QSlider::valueChanged, this, [this, get, set, chosen](int percent) {
        if (percent == (settings_.*get)())
            return;
        (settings_.*set)(percent);
        (this->*chosen)();
    });
    return slider;
}

QCheckBox* SettingsDialog::checkBox(const QString& text, bool (Settings::*get)() const,
                                    void (Settings::*set)(bool)) {
    auto* box = new QCheckBox(text);
    const auto showValue = [this, box, get] { box->setChecked((settings_.*get)()); };
    showValue();
    connect(&settings_, &Settings::changed, box, showValue);
    connect(box, &QCheckBox::clicked, &settings_, set);
    return box;
}

} // namespace serpentine
