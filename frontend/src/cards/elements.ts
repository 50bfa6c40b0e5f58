import "./findings-card";
import "./insight-card";
import "./status-card";
