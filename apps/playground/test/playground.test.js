// One browser serves every test, since starting it is the slow part.
import "./controls.js";
import "./takeaway.js";
import "./walking.js";
