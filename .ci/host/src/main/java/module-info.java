module host {
    requires dev.landwright;
    requires com.fasterxml.jackson.databind;
}
