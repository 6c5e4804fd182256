// One browser serves every test, since starting it is the slow part.
import "./address.js";
import "./options.js";
import "./forms.js";
import "./views.js";
import "./walking.js";
import "./designing.js";
import "./takeaway.js";
import "./saving.js";
